CREATE TABLE "held_names" (
	"digest" text PRIMARY KEY NOT NULL,
	"until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "reports" ALTER COLUMN "player_id" DROP NOT NULL;--> statement-breakpoint
CREATE INDEX "games_running_index" ON "connect_four"."games" USING btree ("turn_started_at") WHERE "connect_four"."games"."state" = 'Running';--> statement-breakpoint
-- Resets and merges used to leave the name on a seat whose player no deletion could find any more.
UPDATE "connect_four"."games" SET "first_name" = '?' WHERE "first_player_id" IS NULL AND "first_name" <> '?';--> statement-breakpoint
UPDATE "connect_four"."games" SET "second_name" = '?' WHERE "second_player_id" IS NULL AND "second_name" <> '?';
