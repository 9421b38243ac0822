import { once } from 'node:events';
import { range } from '../../lib/engine/math';
import { createRandom } from '../../lib/engine/random';
import { type Server, withServer } from '../support/server';
import { ApiClient } from './api-client';
import { play, WARM_UP } from './moves';
import { RATED } from './online-game';
import { atMost, figure, percentile, type Row } from './row';

const GUESTS = 10;
/** Close to all that one player may store. */
const LARGE_SAVES = 60;
const CLOCKED = { games: 2, rounds: 5, pauseMs: 50 };

type Job = () => Promise<unknown>;

/** On the embedded database, and without limits, so that the heavy work never lets up. */
export function movesBesideHeavyWork(): Promise<Row[]> {
  return withServer({ env: { RATE_LIMITS: 'off' } }, async (server) => {
    await play(server, WARM_UP);
    const guests = await Promise.all(range(GUESTS).map(() => ApiClient.guest(server.url)));
    const data = largeSave();
    const hoarder = await ApiClient.guest(server.url);
    for (const slot of range(LARGE_SAVES)) {
      await hoarder.call(`/api/saves/dungeon/s${slot}`, { revision: 0, data }, 'PUT');
    }
    return [
      ...(await beside(server, 'autoplay', guests.map(autoplayWholeGame))),
      ...(await beside(server, 'exports', [exportAll(hoarder)])),
      ...(await beside(
        server,
        'large saves',
        guests.map((guest) => saveAndLoad(guest, data)),
      )),
    ];
  });
}

async function beside(server: Server, name: string, jobs: readonly Job[]): Promise<Row[]> {
  let [isOn, done] = [true, 0];
  const loops = jobs.map(async (job) => {
    for (; isOn; done++) {
      await job();
    }
  });
  const moves = play(server, CLOCKED, RATED).finally(() => {
    isOn = false;
  });
  const [{ latencies }] = await Promise.all([moves, ...loops]);
  return [
    atMost(100, `a clocked move beside ${name}: p95`, percentile(latencies, 95), 'ms'),
    figure(`${name} done meanwhile`, done, 'requests'),
  ];
}

function autoplayWholeGame(guest: ApiClient): Job {
  return async () => {
    const { game_id } = await guest.call<{ game_id: string }>('/api/autobattler/games', {});
    await guest.call(`/api/autobattler/games/${game_id}/autoplay`, {});
  };
}

function exportAll(player: ApiClient): Job {
  return async () => {
    const response = await player.open('/api/account/export');
    if (response.statusCode !== 200) {
      throw new Error(`The export answered ${response.statusCode}.`);
    }
    await once(response.resume(), 'end');
  };
}

function saveAndLoad(guest: ApiClient, data: object): Job {
  // Written once, since this process also times the moves.
  const json = JSON.stringify(data);
  let revision = 0;
  return async () => {
    const path = '/api/saves/dungeon/large';
    await guest.call(path, `{"revision":${revision++},"data":${json}}`, 'PUT');
    await once((await guest.open(path)).resume(), 'end');
  };
}

/** Just under 512 KiB, of numbers that hardly compress. */
function largeSave(): object {
  const random = createRandom(1, 'save');
  return { numbers: range(52_000).map(() => random.int(1e8, 1e9 - 1)) };
}
