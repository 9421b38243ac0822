import { BUILD } from '../build';
import type { Language } from '../language';
import { cacheNameOf, type PageMessage, WORKER_PATH } from '../offline/protocol';
import { SECOND } from '../time';

/** By then a game that was opened first has loaded, and the worker's downloads cannot slow it. */
export const INSTALL_AFTER = 3 * SECOND;

/** Has the service worker keep the site for offline play, in this language. */
export function keepOffline(language: Language, signal: AbortSignal): void {
  const { serviceWorker, locks } = navigator;
  // Plain HTTP on a LAN is no secure context.
  if (!isSecureContext || !serviceWorker) {
    return;
  }
  // A browser may refuse any of this, as in a private window. The site then needs its network.
  const ignore = () => undefined;

  if (process.env.NODE_ENV === 'development') {
    // One left by `npm start` on this port would answer for pages that are slow to compile.
    serviceWorker.getRegistration().then((registration) => registration?.unregister(), ignore);
    return;
  }

  // While this lock is held, an update leaves the scripts that this page may yet load.
  const untilAborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  locks.request(cacheNameOf(BUILD), { mode: 'shared' }, () => untilAborted).catch(ignore);

  const timer = setTimeout(
    () => serviceWorker.register(WORKER_PATH, { scope: '/' }).catch(ignore),
    INSTALL_AFTER,
  );
  untilAborted.then(() => clearTimeout(timer));

  const message: PageMessage = { language };
  const tellWorker = () => serviceWorker.controller?.postMessage(message);
  serviceWorker.addEventListener('controllerchange', tellWorker, { signal });
  tellWorker();
}
