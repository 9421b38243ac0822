ALTER TABLE "match3"."match3_user_level_progress" ADD COLUMN "score_removed_at" timestamp (3) with time zone;--> statement-breakpoint
-- A removed score was stored as a win without points.
UPDATE match3.match3_user_level_progress SET score_removed_at = now()
WHERE stars > 0 AND best_score = 0 AND fewest_moves IS NULL;
