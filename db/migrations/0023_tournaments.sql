CREATE TABLE "connect_four"."tournament_entries" (
	"tournament_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	"is_paused" boolean DEFAULT false NOT NULL,
	"seen_at" timestamp (3) with time zone,
	"idle_since" timestamp (3) with time zone NOT NULL,
	"game_id" uuid,
	"pairings" smallint DEFAULT 0 NOT NULL,
	"last_opponent_id" uuid,
	"colour_run" smallint DEFAULT 0 NOT NULL,
	"sheet" text DEFAULT '' NOT NULL,
	"performance_sum" integer DEFAULT 0 NOT NULL,
	"place" smallint,
	CONSTRAINT "tournament_entries_tournament_id_player_id_pk" PRIMARY KEY("tournament_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "connect_four"."tournament_schedules" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"pool" text NOT NULL,
	"minutes" smallint NOT NULL,
	"every" text NOT NULL,
	"next_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "connect_four"."tournaments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"creator_id" uuid,
	"schedule_id" uuid,
	"pool" text NOT NULL,
	"is_public" boolean NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"is_finished" boolean DEFAULT false NOT NULL,
	CONSTRAINT "tournaments_scheduleId_startsAt_unique" UNIQUE("schedule_id","starts_at")
);
--> statement-breakpoint
DROP INDEX "connect_four"."ratings_rating_established_until_index";--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "is_open" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "rated_number" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "days_per_move" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "first_lag_quota" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "second_lag_quota" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "tournament_id" uuid;--> statement-breakpoint
ALTER TABLE "connect_four"."ratings" ADD COLUMN "opponents" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "connect_four"."ratings" ADD COLUMN "is_account" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connect_four"."tournament_entries" ADD CONSTRAINT "tournament_entries_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "connect_four"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."tournament_entries" ADD CONSTRAINT "tournament_entries_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."tournament_entries" ADD CONSTRAINT "tournament_entries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "connect_four"."games"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."tournaments" ADD CONSTRAINT "tournaments_creator_id_players_id_fk" FOREIGN KEY ("creator_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."tournaments" ADD CONSTRAINT "tournaments_schedule_id_tournament_schedules_id_fk" FOREIGN KEY ("schedule_id") REFERENCES "connect_four"."tournament_schedules"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tournament_entries_player_id_index" ON "connect_four"."tournament_entries" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "tournament_entries_game_id_index" ON "connect_four"."tournament_entries" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "tournaments_creator_id_index" ON "connect_four"."tournaments" USING btree ("creator_id");--> statement-breakpoint
CREATE INDEX "tournaments_public" ON "connect_four"."tournaments" USING btree ("ends_at") WHERE "connect_four"."tournaments"."is_public";--> statement-breakpoint
CREATE INDEX "games_open_index" ON "connect_four"."games" USING btree ("created_at") WHERE "connect_four"."games"."is_open" and "connect_four"."games"."state" = 'Lobby';--> statement-breakpoint
CREATE INDEX "ratings_ranking" ON "connect_four"."ratings" USING btree ("rating","established_until","opponents") WHERE "connect_four"."ratings"."is_account";--> statement-breakpoint
UPDATE connect_four.ratings AS own SET
  is_account = EXISTS (SELECT FROM players WHERE id = own.player_id AND username IS NOT NULL),
  opponents = least(5, (
    SELECT count(DISTINCT CASE own.player_id WHEN first_player_id THEN second_player_id ELSE first_player_id END)
    FROM connect_four.games
    WHERE (first_player_id = own.player_id OR second_player_id = own.player_id) AND first_rating_change IS NOT NULL));
--> statement-breakpoint
CALL count_towards_quota('connect_four.tournaments', 'creator_id', '500');
--> statement-breakpoint
CALL count_towards_quota('connect_four.tournament_entries', 'player_id', '500');
