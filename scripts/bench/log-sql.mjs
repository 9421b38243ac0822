// Preloaded into a server, this prints a line for each HTTP request that it sends to the database.
import { subscribe } from 'node:diagnostics_channel';

subscribe('undici:request:create', (message) => {
  if (/** @type {{ request: { path: string } }} */ (message).request.path === '/sql') {
    console.log('sql round trip');
  }
});
