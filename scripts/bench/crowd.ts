// Made-up players and their plays, for measuring a busy site. The figures mean nothing else.

export const PLAYERS = 100_000;
export const EVENTS = 1_000_000;
/** All events fall into the dashboard's usual period, so each of its pages reads them all. */
const DAYS = 30;
const FRIENDS = 50;

/** The id of the player with this number. */
const idOf = (number: string) =>
  `(left(md5(${number}::text), 8) || '-0000-4000-8000-' || lpad(${number}::text, 12, '0'))::uuid`;
export const BUSIEST_PLAYER = 'c4ca4238-0000-4000-8000-000000000001';

const pick = (words: string) =>
  `(string_to_array('${words}', ' '))[1 + floor(random() * ${words.split(' ').length})::int]`;

const TODAY = `(now() at time zone 'UTC')::date`;

/** Today's finished tries, from a query for their players and merits. */
function dailyRuns(game: string, results: string): string {
  return `insert into runs (id, player_id, game, course, day, kind, is_counted, is_kept, rules_version, setup, log,
     score, merit, points, figures, started_at, updated_at, finished_at)
   select gen_random_uuid(), player, '${game}', 'daily:' || ${TODAY}, ${TODAY}, 'try', true, true, 1, '{}', '[]',
     merit, merit, 50, '{"won":0,"moves":20}', now(), now(), now()
   from (${results}) as results (player, merit)`;
}

/** One in five has an account. Low numbers play most, and a play is three events. All are in every ranking. */
export const CROWD: readonly string[] = [
  'select setseed(0.5)',
  `insert into players (id, name, username, email, created_at)
   select ${idOf('n')}, name, case when n % 5 = 0 then lower(name) end, n || '@players.invalid',
     now() - random() * interval '${DAYS} days'
   from (
     select n, ${pick('Swift Bold Clever Keen Merry Quiet Wild Cheeky Gentle Wise Plucky Lucky')} || ' ' ||
       ${pick('Fox Badger Hedgehog Lynx Beaver Falcon Otter Raven Hare Owl Moose Whale')} ||
       case when n % 5 = 0 then ' ' || n else '' end as name
     from generate_series(1, ${PLAYERS}) as n) as named`,

  `insert into play_events (player_id, id, game, kind, subject, outcome, duration_ms, source, created_at)
   select ${idOf('player')}, n || kind, game, kind,
     case game when 'match3' then (1 + (level - 1) / 30) || '/' || level
       when 'raycaster' then 'level:' || (1 + level % 7) else 'easy' end,
     case when kind = 'finished' then outcome end,
     case when kind = 'played' then duration end, 'browser', time
   from (
     select n, 1 + floor(random() ^ 2 * ${PLAYERS})::int as player,
       ${pick('match3 match3 match3 connect-four connect-four autobattler raycaster dungeon')} as game,
       1 + floor(random() ^ 3 * 120)::int as level, ${pick('won won won lost lost abandoned')} as outcome,
       (30000 + random() * 400000)::int as duration,
       now() - (1 - n * 3.0 / ${EVENTS}) * interval '${DAYS - 1} days' as time
     from generate_series(1, ${Math.ceil(EVENTS / 3)}) as n) as play
   cross join unnest(array['started', 'finished', 'played']) as kind
   order by n`,

  `insert into active_days (player_id, day, game, is_returning)
   select player_id, day, game, day > min(day) over (partition by player_id)
   from (select distinct player_id, (created_at at time zone 'UTC')::date as day, game from play_events) as played
   order by day`,

  `insert into match3.match3_user_progress (player_id, campaign_id, total_score, total_stars, levels_completed)
   select ${idOf('n')}, 1, 1 + floor(random() * 500000)::int, 1 + n % 90, 1 + n % 30
   from generate_series(1, ${PLAYERS}) as n`,

  `insert into connect_four.ratings (player_id, rating, deviation, volatility, games, rated_at, established_until, opponents, is_account)
   select ${idOf('n')}, 900 + random() * 1400, 80, 0.06, 30, now(), now() + interval '100 days', 5, true
   from generate_series(1, ${PLAYERS}) as n`,

  dailyRuns(
    'match3',
    `select ${idOf('n')}, 1 + floor(random() * 50000) from generate_series(1, ${PLAYERS}) as n`,
  ),

  `insert into weekly_points (player_id, week, points, finished)
   select ${idOf('n')}, date_trunc('week', ${TODAY}), 1 + floor(random() * 3000), 20 from generate_series(1, ${PLAYERS}) as n`,
];

/** Puts a player last in each ranking, where their own rank costs most to count, with friends. */
export function standings(playerId: string): string[] {
  return [
    `insert into match3.match3_user_progress (player_id, campaign_id, total_score, total_stars, levels_completed)
     values ('${playerId}', 1, 1, 1, 1)`,
    `insert into connect_four.ratings (player_id, rating, deviation, volatility, games, rated_at, established_until, opponents, is_account)
     values ('${playerId}', 800, 80, 0.06, 30, now(), now() + interval '100 days', 5, true)`,
    dailyRuns('match3', `select '${playerId}'::uuid, 0`),
    `insert into weekly_points (player_id, week, points, finished) values ('${playerId}', date_trunc('week', ${TODAY}), 0, 1)`,
    `insert into stances (from_id, to_id, stance, created_at)
     select pair[side], pair[3 - side], 'likes', now()
     from generate_series(1, ${FRIENDS}) as n, generate_series(1, 2) as side,
       lateral (select array['${playerId}', ${idOf('n')}] as pair) as friends`,
  ];
}
