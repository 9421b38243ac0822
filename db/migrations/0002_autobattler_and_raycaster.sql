CREATE SCHEMA "autobattler";
--> statement-breakpoint
CREATE SCHEMA "raycaster";
--> statement-breakpoint
CREATE TABLE "autobattler"."games" (
	"id" text PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"difficulty" text NOT NULL,
	"state" json NOT NULL,
	"summary" json NOT NULL,
	"placement" smallint,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "raycaster"."map_history" (
	"player_id" uuid NOT NULL,
	"level" smallint NOT NULL,
	"variant" smallint NOT NULL,
	"played_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "map_history_player_id_level_variant_pk" PRIMARY KEY("player_id","level","variant")
);
--> statement-breakpoint
ALTER TABLE "autobattler"."games" ADD CONSTRAINT "games_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "raycaster"."map_history" ADD CONSTRAINT "map_history_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "games_player_id_created_at_index" ON "autobattler"."games" USING btree ("player_id","created_at");