export interface Backup {
  /** The whole path, on the server. */
  readonly file: string;
  readonly madeAt: number;
  readonly bytes: number;
}

export interface Backups {
  last(): Promise<Backup | null>;
  /** Set if the latest try failed. */
  failure(): { readonly at: number; readonly reason: string } | null;
  /** Joins one that is under way. Rejects with a reason that the operator can read. */
  make(): Promise<Backup>;
}

/** What only the launcher knows and can do. Hosted, there is none of it. */
export interface Host {
  /** Missing unless the database is the embedded one. */
  readonly backups?: Backups;
  /** A nearby peer that sent a forwarded header without being named in `--trust-proxy`. */
  untrustedProxy?(): string | null;
}

let current: Host = {};

export function host(): Host {
  return current;
}

export function setHost(host: Host): void {
  current = host;
}
