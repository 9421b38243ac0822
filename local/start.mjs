#!/usr/bin/env node
import { bootstrap } from './bootstrap.mjs';

await bootstrap(new URL('./launcher/main.ts', import.meta.url));
