CREATE TABLE "dailies" (
	"game" text NOT NULL,
	"day" date NOT NULL,
	"setup" json NOT NULL,
	CONSTRAINT "dailies_game_day_pk" PRIMARY KEY("game","day")
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"game" text NOT NULL,
	"course" text NOT NULL,
	"day" date,
	"kind" text NOT NULL,
	"is_counted" boolean NOT NULL,
	"is_kept" boolean NOT NULL,
	"rules_version" smallint NOT NULL,
	"setup" json NOT NULL,
	"log" jsonb NOT NULL,
	"checkpoint" json,
	"steps" integer DEFAULT 0 NOT NULL,
	"paced_steps" integer DEFAULT 0 NOT NULL,
	"score" integer,
	"merit" double precision,
	"points" smallint,
	"figures" json,
	"started_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"finished_at" timestamp (3) with time zone,
	"removed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "weekly_points" (
	"player_id" uuid NOT NULL,
	"week" date NOT NULL,
	"points" integer NOT NULL,
	"finished" smallint NOT NULL,
	CONSTRAINT "weekly_points_player_id_week_pk" PRIMARY KEY("player_id","week")
);
--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_points" ADD CONSTRAINT "weekly_points_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "runs_counted" ON "runs" USING btree ("player_id","game","course") WHERE is_counted;--> statement-breakpoint
CREATE INDEX "runs_by_player" ON "runs" USING btree ("player_id","game","course");--> statement-breakpoint
CREATE INDEX "runs_ranking" ON "runs" USING btree ("game","course","merit") WHERE is_counted and removed_at is null;--> statement-breakpoint
CREATE INDEX "runs_by_day" ON "runs" USING btree ("day") WHERE kind = 'try';--> statement-breakpoint
CREATE INDEX "runs_expiring" ON "runs" USING btree ("updated_at") WHERE not is_kept;--> statement-breakpoint
CREATE INDEX "weekly_points_ranking" ON "weekly_points" USING btree ("week","points");--> statement-breakpoint
-- A daily's ranked try is free, so that a full store never ends a streak. There are five a day.
CALL count_towards_quota('runs', 'player_id', 'CASE WHEN kind = ''try'' AND day IS NOT NULL THEN 0 ELSE 500 + octet_length(setup::text) + octet_length(log::text) + coalesce(octet_length(checkpoint::text), 0) END');
