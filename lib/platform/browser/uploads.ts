const running = new Set<Promise<unknown>>();

export function trackUpload(upload: Promise<unknown>): void {
  running.add(upload);
  upload.finally(() => running.delete(upload));
}

/** Lets a page ask the server about saves without overtaking the page that was just left. */
export async function uploadsFinished(): Promise<void> {
  await Promise.all(running);
}
