/** Hands the player a file with this JSON text. */
export function downloadJson(fileName: string, text: string | Blob): void {
  const file = new Blob([text], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: fileName,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
