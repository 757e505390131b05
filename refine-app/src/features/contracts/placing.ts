import type { PDFDocumentProxy } from "pdfjs-dist";

/** A page from 1, and the seal's centre as fractions of it, from its top left. */
export type Place = { page: number; x: number; y: number };
/** In points. */
export type Size = { width: number; height: number };

export const toPoints = (millimetres: number) => (millimetres / 25.4) * 72;

/** The nearest place at which a seal `across` points wide is wholly on the page. */
export function onPage({ page, x, y }: Place, { width, height }: Size, across: number): Place {
  const within = (at: number, length: number) => {
    const edge = (across / 2 + 1) / length;
    return Number(Math.min(Math.max(at, edge), 1 - edge).toFixed(4));
  };
  return { page, x: within(x, width), y: within(y, height) };
}

// A signature block is near the end, though annexes may follow it.
const PAGES_SEARCHED = 30;

/** Over the last mention of `words`, as a seal is pressed on paper. */
export async function placeOver(pdf: PDFDocumentProxy, words: RegExp, across: number): Promise<Place | undefined> {
  for (let page = pdf.numPages; page > Math.max(0, pdf.numPages - PAGES_SEARCHED); page--) {
    const sheet = await pdf.getPage(page);
    // A line may come in pieces, so each character remembers its own.
    const pieces = (await sheet.getTextContent()).items.flatMap((item) =>
      "str" in item ? Array.from(item.str.replaceAll(/\s/g, "").split(""), (letter) => ({ letter, item })) : [],
    );
    const found = [
      ...pieces
        .map(({ letter }) => letter)
        .join("")
        .matchAll(words),
    ].at(-1);
    if (!found) continue;
    const [view, { transform }] = [sheet.getViewport({ scale: 1 }), pieces[found.index]!.item];
    const [left, baseline] = view.convertToViewportPoint(transform[4], transform[5]);
    return onPage(
      { page, x: (left + across * 0.8) / view.width, y: (baseline + across * 0.25) / view.height },
      view,
      across,
    );
  }
  return undefined;
}
