import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

fc.configureGlobal({ seed: 20_240_404, numRuns: 200 });

afterEach(() => {
  vi.useRealTimers();
});
