/** However shutting down goes, the process is gone after this long. */
const SHUTDOWN_LIMIT_MS = 5000;
const PARENT_CHECK_MS = 500;

interface Resource {
  close(): unknown;
}

/** Everything that the launcher has started, to be closed in reverse order when it ends. */
export class Lifetime {
  private readonly resources: Resource[] = [];
  private readonly ending = new AbortController();

  /** Aborts when the launcher begins to stop. */
  readonly signal = this.ending.signal;

  constructor() {
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(name, () => this.end(0));
    }
    // npm runs us through a shell that does not pass signals on. If those two are gone, follow.
    if (process.env.npm_lifecycle_event) {
      const parent = process.ppid;
      setInterval(() => process.ppid !== parent && this.end(0), PARENT_CHECK_MS).unref();
    }
  }

  keep<T extends Resource | undefined>(resource: T): T {
    if (resource) {
      this.resources.push(resource);
    }
    return resource;
  }

  async end(exitCode: number): Promise<void> {
    if (this.signal.aborted) {
      return;
    }
    this.ending.abort();
    setTimeout(() => process.exit(exitCode), SHUTDOWN_LIMIT_MS);
    for (const resource of this.resources.toReversed()) {
      await Promise.allSettled([resource.close()]);
    }
    process.exit(exitCode);
  }
}
