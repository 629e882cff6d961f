/** A browser may read the file some time after the click. */
const KEPT_MS = 60_000;

export function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
