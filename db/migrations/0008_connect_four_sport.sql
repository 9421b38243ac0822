CREATE TABLE "connect_four"."chat_messages" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "connect_four"."chat_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"game_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"player_tag" smallint,
	"text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "connect_four"."mutes" (
	"player_id" uuid NOT NULL,
	"muted_id" uuid NOT NULL,
	CONSTRAINT "mutes_player_id_muted_id_pk" PRIMARY KEY("player_id","muted_id")
);
--> statement-breakpoint
CREATE TABLE "connect_four"."ratings" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"games" integer NOT NULL,
	"rated_at" timestamp (3) with time zone NOT NULL,
	"established_until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "connect_four"."seeks" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"id" uuid NOT NULL,
	"pool" text NOT NULL,
	"rating" smallint NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"game_id" uuid,
	CONSTRAINT "seeks_id_unique" UNIQUE("id")
);
--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "is_rated" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "is_public" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "is_paired" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "initial_seconds" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "increment_seconds" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "first_time_left" integer;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "second_time_left" integer;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "turn_started_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "draw_offer_by" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "draw_offer_ply" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "first_rating" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "first_is_provisional" boolean;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "first_rating_change" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "second_rating" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "second_is_provisional" boolean;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "second_rating_change" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."chat_messages" ADD CONSTRAINT "chat_messages_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "connect_four"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."chat_messages" ADD CONSTRAINT "chat_messages_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."mutes" ADD CONSTRAINT "mutes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."mutes" ADD CONSTRAINT "mutes_muted_id_players_id_fk" FOREIGN KEY ("muted_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."ratings" ADD CONSTRAINT "ratings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."seeks" ADD CONSTRAINT "seeks_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."seeks" ADD CONSTRAINT "seeks_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "connect_four"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "chat_messages_game_id_id_index" ON "connect_four"."chat_messages" USING btree ("game_id","id");--> statement-breakpoint
CREATE INDEX "chat_messages_player_id_index" ON "connect_four"."chat_messages" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "mutes_muted_id_index" ON "connect_four"."mutes" USING btree ("muted_id");--> statement-breakpoint
CREATE INDEX "ratings_rating_established_until_index" ON "connect_four"."ratings" USING btree ("rating","established_until");--> statement-breakpoint
CREATE INDEX "seeks_pool_expires_at_index" ON "connect_four"."seeks" USING btree ("pool","expires_at");--> statement-breakpoint
CREATE INDEX "seeks_game_id_index" ON "connect_four"."seeks" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "games_live_index" ON "connect_four"."games" USING btree ("started_at") WHERE "connect_four"."games"."is_public" and "connect_four"."games"."state" = 'Running';