import { BUILD_HEADER } from '../build';
import { CACHE_PREFIX, cacheNameOf } from './protocol';

export interface OfflinePage {
  readonly path: string;
  /** Other paths that this page can show, since it reads the address in the browser. */
  readonly alsoServes?: RegExp;
}

export interface PrecacheList {
  readonly build: string;
  /** Pages that hold nothing about a player. */
  readonly pages: readonly OfflinePage[];
  /** The path of the page that stands in for all others. */
  readonly fallback: string;
  /** The paths of scripts, styles, fonts, pictures and data. */
  readonly files: readonly string[];
}

/** Such a file has a hash of its content in its name, so any build's copy of it will do. */
export const isHashed = (path: string) => path.startsWith('/_next/static/');

/** Next's `Vary` names the headers of its router, and a cache here has one answer per path. */
const BY_PATH = { ignoreVary: true };

/** One build's pages and files in the browser's Cache Storage. */
export class Precache {
  private readonly name: string;
  private readonly pagePaths: readonly string[];

  constructor(readonly list: PrecacheList) {
    this.name = cacheNameOf(list.build);
    this.pagePaths = [...list.pages.map(({ path }) => path), list.fallback];
  }

  /** Rejects unless all is there. The next try goes on where this one stopped. */
  async fill(): Promise<void> {
    const cache = await caches.open(this.name);
    // One at a time, which leaves the connection to a game that is loading.
    for (const path of this.list.files) {
      if (!(await cache.match(path, BY_PATH))) {
        const known = isHashed(path) ? await caches.match(path, BY_PATH) : undefined;
        await cache.put(path, known ?? (await download(path)));
      }
    }
    await this.fillPages();
  }

  /** Fetches the pages anew if any is in another language. The cookie tells the server which. */
  async followLanguage(language: string): Promise<void> {
    const pages = await Promise.all(this.pagePaths.map((path) => this.read(path)));
    if (pages.some((page) => page?.headers.get('Content-Language') !== language)) {
      await this.fillPages();
    }
  }

  read(path: string): Promise<Response | undefined> {
    return caches.match(path, { ...BY_PATH, cacheName: isHashed(path) ? undefined : this.name });
  }

  /** The path of the stored page that shows `path`, if one does. */
  pageFor(path: string): string | undefined {
    return this.list.pages.find((page) => page.path === path || page.alsoServes?.test(path))?.path;
  }

  /** Deletes the caches of other builds, unless an open page still runs one. */
  async deleteUnusedBuilds(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const inUse = new Set([this.name, ...held.map(({ name }) => name)]);
    for (const name of await caches.keys()) {
      if (name.startsWith(CACHE_PREFIX) && !inUse.has(name)) {
        await caches.delete(name);
      }
    }
  }

  /** A page is stored with its headers, so its content security policy fits its nonce. */
  private async fillPages(): Promise<void> {
    const cache = await caches.open(this.name);
    for (const path of this.pagePaths) {
      const page = await download(path);
      if (page.headers.get(BUILD_HEADER) !== this.list.build) {
        throw new Error(`${path} is of another build, whose scripts are not in this cache.`);
      }
      await cache.put(path, page);
    }
  }
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path, { priority: 'low', redirect: 'error' });
  if (!response.ok) {
    throw new Error(`${path} was answered with ${response.status}.`);
  }
  return response;
}
