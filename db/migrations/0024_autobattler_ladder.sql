CREATE TABLE "autobattler"."boards" (
	"player_id" uuid NOT NULL,
	"round" smallint NOT NULL,
	"points" integer NOT NULL,
	"lineup" json NOT NULL,
	CONSTRAINT "boards_player_id_round_pk" PRIMARY KEY("player_id","round")
);
--> statement-breakpoint
CREATE TABLE "autobattler"."ratings" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"points" integer NOT NULL,
	"games" integer NOT NULL,
	"game_id" text,
	"seeking_since" timestamp (3) with time zone,
	"seeking_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "autobattler"."tables" ALTER COLUMN "round_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "autobattler"."boards" ADD CONSTRAINT "boards_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "autobattler"."ratings" ADD CONSTRAINT "ratings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "boards_round_points_index" ON "autobattler"."boards" USING btree ("round","points");--> statement-breakpoint
CREATE INDEX "ratings_points_index" ON "autobattler"."ratings" USING btree ("points");--> statement-breakpoint
CREATE INDEX "ratings_seeking_at_index" ON "autobattler"."ratings" USING btree ("seeking_at") WHERE "autobattler"."ratings"."seeking_at" is not null;--> statement-breakpoint
CREATE INDEX "ratings_game_id_index" ON "autobattler"."ratings" USING btree ("game_id") WHERE "autobattler"."ratings"."game_id" is not null;