// What `npm start` does when there is no current build, and so no bundle to run.
import { bootstrap } from '../../local/bootstrap.mjs';

await bootstrap(new URL('../../local/launcher/main.ts', import.meta.url));
