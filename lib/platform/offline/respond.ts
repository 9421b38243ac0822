import { SECOND } from '../time';
import { isHashed, type Precache } from './precache';

/** How long the network may take over something of which there is a copy. */
export const NETWORK_PATIENCE = 3 * SECOND;

/** What a proxy answers for a server that is down. */
const GATEWAY_ERRORS = [502, 503, 504];

/**
 * The service worker's answer to a request, or undefined to leave it to the browser. Nothing is
 * stored here: the cache holds its list and no more. `preloaded` is the answer to a navigation
 * that the browser began while the worker was starting.
 */
export function respond(
  precache: Precache,
  request: Request,
  preloaded?: Promise<Response | undefined>,
): Promise<Response> | undefined {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) {
    return undefined;
  }
  const fromNetwork = async () => (await preloaded) ?? fetch(request);
  const page = precache.pageFor(pathname);

  if (pathname.startsWith('/api/')) {
    return request.mode === 'navigate' ? fromNetwork() : undefined;
  }
  if (request.mode === 'navigate') {
    const copy = () => precache.read(page ?? precache.list.fallback);
    return networkFirst(fromNetwork(), copy, page !== undefined);
  }
  if (request.headers.has('RSC')) {
    // A link was followed. After a failure Next waits for the network, but after an error status
    // it loads the address as a whole page, which the cache can answer.
    const errorStatus = async () => new Response(null, { status: 503 });
    return networkFirst(fromNetwork(), errorStatus, page !== undefined);
  }
  if (isHashed(pathname)) {
    const answer = precache.read(pathname).then((copy) => copy ?? fetch(request), fromNetwork);
    return request.destination === 'worker' ? answer.then(withoutUrl) : answer;
  }
  return precache.list.files.includes(pathname)
    ? networkFirst(fromNetwork(), () => precache.read(pathname), true)
    : undefined;
}

/** With `hasTimeLimit`, the copy also stands in for an answer that is slow. */
async function networkFirst(
  network: Promise<Response>,
  copy: () => Promise<Response | undefined>,
  hasTimeLimit: boolean,
): Promise<Response> {
  const timeLimit = new Promise<undefined>((resolve) => {
    if (hasTimeLimit) {
      setTimeout(resolve, NETWORK_PATIENCE);
    }
  });
  const answer = await Promise.race([network.catch(() => undefined), timeLimit]);
  return answer && !GATEWAY_ERRORS.includes(answer.status) ? answer : ((await copy()) ?? network);
}

/** A Web Worker takes its address from the answer, and would lose the fragment that lists its scripts. */
function withoutUrl(response: Response): Response {
  return new Response(response.body, response);
}
