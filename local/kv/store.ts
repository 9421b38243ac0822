export type Reply = string | number | null;

/** What Redis would answer with an error. */
export class CommandError extends Error {}

interface Entry {
  readonly value: string;
  /** Milliseconds since 1970; infinite for a key that does not expire. */
  readonly expiresAt: number;
}

const NEVER = Number.POSITIVE_INFINITY;
const SWEEP_INTERVAL_MS = 60_000;

/** The few Redis commands that rate limits and short caches need, in memory. */
export class KeyValueStore {
  private readonly entries = new Map<string, Entry>();
  private sweptAt = 0;

  run([name = '', key, ...rest]: readonly string[]): Reply {
    this.sweep();
    const command = name.toUpperCase();
    if (command === 'PING') {
      return 'PONG';
    }
    if (key === undefined) {
      throw new CommandError(`ERR wrong number of arguments for '${name}' command`);
    }

    switch (command) {
      case 'GET':
        return this.live(key)?.value ?? null;
      case 'SET':
        return this.set(key, rest);
      case 'DEL':
        return [key, ...rest].filter((each) => this.live(each) && this.entries.delete(each)).length;
      case 'INCR':
        return this.add(key, 1);
      case 'INCRBY':
        return this.add(key, toInteger(rest[0]));
      case 'EXPIRE':
        return this.expire(key, toInteger(rest[0]), rest[1]?.toUpperCase());
      case 'TTL':
        return this.secondsToLive(key);
      default:
        throw new CommandError(`ERR the command '${name}' is not implemented locally`);
    }
  }

  private live(key: string): Entry | undefined {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry : undefined;
  }

  private set(key: string, [value, ...options]: string[]): Reply {
    if (value === undefined) {
      throw new CommandError("ERR wrong number of arguments for 'set' command");
    }
    let expiresAt = NEVER;
    let onlyIfNew = false;
    while (options.length > 0) {
      const option = options.shift()?.toUpperCase();
      if (option === 'NX') {
        onlyIfNew = true;
      } else if (option === 'EX' || option === 'PX') {
        expiresAt = Date.now() + toInteger(options.shift()) * (option === 'EX' ? 1000 : 1);
      } else {
        throw new CommandError(`ERR the option '${option}' is not implemented locally`);
      }
    }
    if (onlyIfNew && this.live(key)) {
      return null;
    }
    this.entries.set(key, { value, expiresAt });
    return 'OK';
  }

  private add(key: string, step: number): number {
    const entry = this.live(key) ?? { value: '0', expiresAt: NEVER };
    const total = toInteger(entry.value) + step;
    this.entries.set(key, { ...entry, value: String(total) });
    return total;
  }

  private expire(key: string, seconds: number, option: string | undefined): number {
    if (option !== undefined && option !== 'NX') {
      throw new CommandError(`ERR the option '${option}' is not implemented locally`);
    }
    const entry = this.live(key);
    if (!entry || (option === 'NX' && entry.expiresAt !== NEVER)) {
      return 0;
    }
    this.entries.set(key, { ...entry, expiresAt: Date.now() + seconds * 1000 });
    return 1;
  }

  private secondsToLive(key: string): number {
    const entry = this.live(key);
    if (!entry) {
      return -2;
    }
    return entry.expiresAt === NEVER ? -1 : Math.round((entry.expiresAt - Date.now()) / 1000);
  }

  /** Keys that nobody asks for again would otherwise stay for ever. */
  private sweep(): void {
    if (Date.now() - this.sweptAt < SWEEP_INTERVAL_MS) {
      return;
    }
    this.sweptAt = Date.now();
    for (const key of this.entries.keys()) {
      if (!this.live(key)) {
        this.entries.delete(key);
      }
    }
  }
}

function toInteger(text: string | undefined): number {
  if (text === undefined || !/^-?\d{1,15}$/.test(text)) {
    throw new CommandError('ERR value is not an integer or out of range');
  }
  return Number(text);
}
