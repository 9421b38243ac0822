// Runs Next. In a process of its own, neither its rendering nor its async hooks slow a move.
import next from 'next';
import { projectRoot } from '../project-root.mjs';
import { serveLauncher } from './serve.mjs';

await serveLauncher(async (httpServer) => {
  const dev = process.env.NODE_ENV === 'development';
  const app = next({ dev, dir: projectRoot, port: Number(process.argv[2]), httpServer });
  await app.prepare();
  return app.getRequestHandler();
});
