/** Diagrams on the user's own disk. */

/** In the encoding that its byte order mark or its XML declaration gives. Throws if the bytes do not fit it. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const head = String.fromCharCode(...bytes.slice(0, 200));
  const marked = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[head.slice(0, 2)];
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(head)?.[1];
  const text = new TextDecoder(marked ?? declared ?? "utf-8", { fatal: true }).decode(bytes);
  return text.replace(/^<\?xml[^>]*>/, "");
}

export function saveAs(name: string, xml: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([xml], { type: "application/xml" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
