/** pdf.js, in its build for older browsers. It is large, so only `import()` this file. */

import { getDocument, GlobalWorkerOptions } from "pdfjs-dist/legacy/build/pdf.mjs";

GlobalWorkerOptions.workerSrc = new URL("pdfjs-dist/legacy/build/pdf.worker.min.mjs", import.meta.url).href;

/** Where vite.config.ts serves the library's data from. */
const DATA: string = import.meta.env.PDF_DATA;

export function openPdf(data: ArrayBuffer) {
  return getDocument({
    data,
    // Chinese documents often name a font without embedding it, and scans use JBIG2 or JPEG 2000.
    cMapUrl: `${DATA}/cmaps/`,
    standardFontDataUrl: `${DATA}/standard_fonts/`,
    wasmUrl: `${DATA}/wasm/`,
    iccUrl: `${DATA}/iccs/`,
    // The file is a stranger's.
    isEvalSupported: false,
    enableXfa: false,
  });
}
