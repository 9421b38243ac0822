/** Runs `work` one at a time. Calls that come meanwhile lead to one more run, and wait for it. */
export function serially(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;

  async function catchUp(): Promise<void> {
    while (isWanted) {
      isWanted = false;
      await work();
    }
    running = undefined;
  }

  return () => {
    isWanted = true;
    running ??= catchUp();
    return running;
  };
}
