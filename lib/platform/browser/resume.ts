import type { Resumable } from '../site/contract';
import { client } from './api';
import type { Query } from './client';
import { uploadsFinished } from './uploads';

/** The pages where the player has something to continue, including what this page has just saved. */
export const resumablesQuery: Query<Resumable[]> = {
  key: ['resumables'],
  load: () => uploadsFinished().then(() => client.get('/api/resume')),
};
