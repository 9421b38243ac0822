CREATE SCHEMA "connect_four";
--> statement-breakpoint
CREATE TABLE "connect_four"."games" (
	"id" uuid PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"version" integer NOT NULL,
	"state" text NOT NULL,
	"width" smallint NOT NULL,
	"height" smallint NOT NULL,
	"moves" smallint[] NOT NULL,
	"first_player_id" uuid,
	"first_name" text,
	"first_status" text,
	"second_player_id" uuid,
	"second_name" text,
	"second_status" text,
	"code" text,
	"absence_claimant" smallint,
	"absence_deadline" timestamp (3) with time zone,
	"end_method" text,
	"winner" smallint,
	"replay_code" text,
	"rematch_status" text,
	"rematch_by" smallint,
	"rematch_id" uuid,
	"previous_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "join_codes" (
	"game" text NOT NULL,
	"code" text NOT NULL,
	"target_id" uuid NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "join_codes_game_code_pk" PRIMARY KEY("game","code")
);
--> statement-breakpoint
CREATE TABLE "play_events" (
	"player_id" uuid NOT NULL,
	"id" text NOT NULL,
	"game" text NOT NULL,
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"outcome" text,
	"duration_ms" integer,
	"source" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "play_events_player_id_source_id_pk" PRIMARY KEY("player_id","source","id")
);
--> statement-breakpoint
CREATE TABLE "rate_counters" (
	"key" text PRIMARY KEY NOT NULL,
	"total" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"player_id" uuid NOT NULL,
	"key" text NOT NULL,
	"fingerprint" text NOT NULL,
	"result" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "receipts_player_id_key_pk" PRIMARY KEY("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "saves" (
	"player_id" uuid NOT NULL,
	"game" text NOT NULL,
	"slot" text NOT NULL,
	"revision" integer NOT NULL,
	"based_on" integer NOT NULL,
	"data" text,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "saves_player_id_game_slot_pk" PRIMARY KEY("player_id","game","slot")
);
--> statement-breakpoint
CREATE TABLE "credentials" (
	"id" text PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"provider_id" text NOT NULL,
	"account_id" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp (3) with time zone,
	"refresh_token_expires_at" timestamp (3) with time zone,
	"scope" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "players" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"username" text,
	"reset_count" integer DEFAULT 0 NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "players_username_unique" UNIQUE("username"),
	CONSTRAINT "players_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sessions_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD CONSTRAINT "games_first_player_id_players_id_fk" FOREIGN KEY ("first_player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD CONSTRAINT "games_second_player_id_players_id_fk" FOREIGN KEY ("second_player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD CONSTRAINT "games_rematch_id_games_id_fk" FOREIGN KEY ("rematch_id") REFERENCES "connect_four"."games"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD CONSTRAINT "games_previous_id_games_id_fk" FOREIGN KEY ("previous_id") REFERENCES "connect_four"."games"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "play_events" ADD CONSTRAINT "play_events_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "games_first_player_id_created_at_index" ON "connect_four"."games" USING btree ("first_player_id","created_at");--> statement-breakpoint
CREATE INDEX "games_second_player_id_created_at_index" ON "connect_four"."games" USING btree ("second_player_id","created_at");--> statement-breakpoint
CREATE INDEX "games_previous_id_index" ON "connect_four"."games" USING btree ("previous_id");--> statement-breakpoint
CREATE INDEX "games_rematch_id_index" ON "connect_four"."games" USING btree ("rematch_id");--> statement-breakpoint
CREATE INDEX "play_events_created_at_game_index" ON "play_events" USING btree ("created_at","game");--> statement-breakpoint
CREATE UNIQUE INDEX "credentials_player_id_provider_id_index" ON "credentials" USING btree ("player_id","provider_id");--> statement-breakpoint
CREATE INDEX "sessions_player_id_index" ON "sessions" USING btree ("player_id");