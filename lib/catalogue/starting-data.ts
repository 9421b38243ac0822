// The launcher runs this from source, where `@/` does not resolve once the site is packed.
import type { Database } from '../../db/migrate';
import { addCampaigns } from '../games/match3/server/starting-data';

/** What the games need in a database besides its tables. It runs after every migration. */
export async function addStartingData(database: Database): Promise<void> {
  await addCampaigns(database);
}
