/** Hands the player a file with this JSON text. */
export function downloadJson(fileName: string, text: string | Blob): void {
  downloadFile(fileName, new Blob([text], { type: 'application/json' }));
}

export function downloadFile(fileName: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: fileName,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
