/** Fetching the URL would need a looser Content-Security-Policy. */
export function bytesOfDataUrl(url: string): { content: Uint8Array<ArrayBuffer>; type: string } {
  const binary = atob(url.slice(url.indexOf(",") + 1));
  const content = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return { content, type: url.slice("data:".length, url.indexOf(";")) };
}

export function dataUrlOf(content: Uint8Array, type: string): string {
  return `data:${type};base64,${btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join(""))}`;
}
