DROP INDEX "match3"."challenge_entries_ranking";--> statement-breakpoint
ALTER TABLE "match3"."match3_challenge_entries" ADD COLUMN "is_removed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- A removed score was stored as a finished entry without points, whose attempt does not exist.
UPDATE match3.match3_challenge_entries AS entry SET is_removed = true
WHERE is_finished AND score = 0
  AND NOT EXISTS (SELECT FROM match3.match3_attempts WHERE id = entry.attempt_id);
--> statement-breakpoint
-- Each ranked attempt at a daily becomes a run, and so counts for streaks and can be watched.
INSERT INTO runs (id, player_id, game, course, day, kind, is_counted, is_kept, rules_version, setup, log,
  score, merit, points, figures, started_at, updated_at, finished_at, removed_at)
SELECT entry.attempt_id, entry.player_id, 'match3', 'daily:' || daily.day, daily.day::date, 'try', true, true,
  daily.rules_version, json_build_object('stage', daily.stage, 'seed', daily.seed),
  CASE WHEN entry.is_finished THEN coalesce(attempt.moves::jsonb, '[]') ELSE '[]' END,
  result.score, result.merit, result.points, result.figures,
  coalesce(attempt.started_at, daily.created_at), coalesce(result.at, attempt.started_at, daily.created_at),
  result.at, CASE WHEN entry.is_removed THEN now() END
FROM match3.match3_challenge_entries AS entry
JOIN match3.match3_challenges AS daily ON daily.id = entry.challenge_id AND daily.day IS NOT NULL
LEFT JOIN match3.match3_attempts AS attempt ON attempt.id = entry.attempt_id
LEFT JOIN LATERAL (
  SELECT entry.score, entry.is_completed::int * 1e9 + entry.score AS merit,
    CASE WHEN entry.is_completed THEN least(100, 50 + 40::bigint * entry.score / three_stars)
      ELSE least(40, 30::bigint * entry.score / three_stars) END AS points,
    json_build_object('won', entry.is_completed::int, 'moves', entry.move_count) AS figures,
    coalesce(attempt.finished_at, daily.created_at) AS at
  FROM greatest(1, (daily.stage -> 'level' -> 'starScores' ->> 1)::int) AS three_stars
) AS result ON entry.is_finished;
--> statement-breakpoint
INSERT INTO weekly_points (player_id, week, points, finished)
SELECT player_id, day - extract(isodow FROM day)::int + 1, sum(points), count(*) FROM runs
WHERE game = 'match3' AND finished_at IS NOT NULL AND removed_at IS NULL
GROUP BY 1, 2;
