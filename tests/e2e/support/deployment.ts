import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

/**
 * A proxy for the server that can pass for a later build: it then names that build in its headers
 * and its service worker, and has none of the earlier build's scripts.
 */
export async function deploymentOf(server) {
  const first = readFileSync('.next/BUILD_ID', 'utf8');
  let build = first;

  const proxy = createServer(async (request, response) => {
    if (build !== first && request.url.startsWith('/_next/static/chunks/')) {
      response.writeHead(404).end();
      return;
    }
    const { method, url, headers } = request;
    const answer = await fetch(server.url + url, {
      method,
      headers: { ...headers, origin: server.url },
      body: ['GET', 'HEAD'].includes(method) ? undefined : request,
      duplex: 'half',
    });
    const body = Buffer.from(await answer.arrayBuffer());
    const passed = [...answer.headers].filter(([name]) => !/encoding|length|etag/.test(name));
    response.writeHead(answer.status, {
      ...Object.fromEntries(passed),
      'x-build': build,
      // So that only the service worker can have kept a script.
      'cache-control': 'no-store',
    });
    response.end(url.endsWith('/sw.js') ? String(body).replaceAll(first, build) : body);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    first,
    deploy(name) {
      build = name;
    },
    close: () => proxy.close().closeAllConnections(),
  };
}
