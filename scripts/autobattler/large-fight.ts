import type { Page } from '@playwright/test';
import { addresses } from '../../lib/games/autobattler/addresses';
import type { State } from '../../lib/games/autobattler/contract';

export const GAMES = '/api/autobattler/games';

const UNITS_A_SIDE = 9;
/** No board is that full any earlier. */
const ROUNDS_SKIPPED = 28;
const MAX_GAMES = 90;

/** Autoplays games until one has a duel of nine against nine, and starts showing that in the page. */
export async function openLargeFight(page: Page): Promise<void> {
  const post = async (path: string, data: object): Promise<State> =>
    (await page.request.post(path, { data, failOnStatusCode: true })).json();
  const isLarge = ({ last_fight }: State) =>
    last_fight?.lineups.every(({ units }) => units.length === UNITS_A_SIDE);

  await post('/api/guest', {});
  for (let game = 0; game < MAX_GAMES; game++) {
    const { game_id } = await post(GAMES, { difficulty: 'hard' });
    let state = await post(`${GAMES}/${game_id}/autoplay`, { rounds: ROUNDS_SKIPPED });
    while (state.phase !== 'finished' && !isLarge(state)) {
      state = await post(`${GAMES}/${game_id}/autoplay`, { rounds: 1 });
    }
    if (isLarge(state)) {
      await page.goto(addresses.game(game_id));
      if (state.phase !== 'finished') {
        await page.getByRole('button', { name: 'Last fight' }).click();
      }
      await page.getByRole('button', { name: 'Watch it again' }).click();
      return page.getByRole('timer').waitFor();
    }
  }
  throw new Error(`${MAX_GAMES} games had no fight of ${UNITS_A_SIDE} a side.`);
}
