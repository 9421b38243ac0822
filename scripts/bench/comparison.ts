import { reasonOf } from '../../local/launcher/start-error';
import { obtainPostgres } from '../support/postgres';
import { withServer } from '../support/server';
import { type MoveSpeed, measureMoves } from './moves';
import { measurePeer } from './peer';
import { atLeast, atMost, figure, type Row } from './row';

/** The speed of moves on both databases, beside boardgame.io's on the same Postgres. */
export async function compareWithPeer(): Promise<Row[]> {
  const embedded = await withServer({}, measureMoves);
  const rows = describe('embedded', embedded);
  const database = await obtainPostgres();
  if (!database) {
    return [...rows, skipped('moves on Postgres', 'install it, or set TEST_DATABASE_URL')];
  }

  try {
    const env = { DATABASE_URL: database.url };
    const ours = await withServer({ env, startsEmpty: true }, measureMoves);
    rows.push(...describe('Postgres', ours));
    const folder = process.env.BOARDGAME_IO_PEER;
    const peer = folder
      ? await measurePeer(folder, database.url).catch(reasonOf)
      : 'BOARDGAME_IO_PEER names no folder';
    if (typeof peer === 'string') {
      return [...rows, skipped('boardgame.io', peer)];
    }
    const unit = '× boardgame.io';
    return [
      ...rows,
      figure('boardgame.io: 100 games', peer.movesPerSecond, 'moves/s'),
      figure('boardgame.io: a lone move', peer.loneMoveMs, 'ms'),
      atLeast(1, 'Postgres: rate', ours.movesPerSecond / peer.movesPerSecond, unit),
      atMost(1.5, 'Postgres: lone move', ours.loneMoveMs / peer.loneMoveMs, unit),
      atLeast(0.5, 'embedded: rate', embedded.movesPerSecond / peer.movesPerSecond, unit),
    ];
  } finally {
    await database.drop();
  }
}

function describe(name: string, { movesPerSecond, loneMoveMs }: MoveSpeed): Row[] {
  return [
    figure(`${name}: 100 games`, movesPerSecond, 'moves/s'),
    atMost(23, `${name}: a lone move`, loneMoveMs, 'ms'),
  ];
}

function skipped(what: string, reason: string): Row {
  console.error(`Skipped ${what}: ${reason}`);
  return figure(`${what}: skipped`, 0, 'rounds');
}
