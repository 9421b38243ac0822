/** A reason not to start that the person at the terminal can mend. It is shown as one line. */
export class StartError extends Error {}

/** The code of a failed system call, such as `EADDRINUSE`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return (cause instanceof Error && cause.message) || errorCode(cause) || String(cause);
}
