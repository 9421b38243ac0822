/** Sends all that waits in the outbox, so that what a page asks next does not overtake it. */
export async function uploadsFinished(): Promise<void> {
  // Without a connection the code may not load, and nothing could be sent anyway.
  const page = await import('./store/page').catch(() => undefined);
  await (await page?.openDevice())?.flush();
}
