CREATE TABLE "autobattler"."seats" (
	"table_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"player_id" uuid,
	"version" integer NOT NULL,
	"revision" integer NOT NULL,
	"state" json NOT NULL,
	"last_fight" json,
	"summary" json NOT NULL,
	"difficulty" text NOT NULL,
	"placement" smallint,
	"seen_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "seats_table_id_seat_pk" PRIMARY KEY("table_id","seat")
);
--> statement-breakpoint
CREATE TABLE "autobattler"."tables" (
	"id" text PRIMARY KEY NOT NULL,
	"channel" uuid NOT NULL,
	"round_id" uuid NOT NULL,
	"difficulty" text NOT NULL,
	"revision" integer NOT NULL,
	"state" json NOT NULL,
	"pool" smallint[] NOT NULL,
	"is_finished" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "autobattler"."seats" ADD CONSTRAINT "seats_table_id_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "autobattler"."tables"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "autobattler"."seats" ADD CONSTRAINT "seats_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "seats_player_id_table_id_index" ON "autobattler"."seats" USING btree ("player_id","table_id");
--> statement-breakpoint
-- A seat with its share of the table. It is a fixed figure, so that no step is ever refused.
CALL count_towards_quota('autobattler.seats', 'player_id', '12000');
