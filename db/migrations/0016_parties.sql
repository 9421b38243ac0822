CREATE TABLE "parties" (
	"id" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"podium_id" uuid NOT NULL,
	"founder_id" uuid,
	"host_id" uuid,
	"game" text,
	"is_locked" boolean DEFAULT false NOT NULL,
	"is_over" boolean DEFAULT false NOT NULL,
	"round_number" smallint DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "parties_podiumId_unique" UNIQUE("podium_id")
);
--> statement-breakpoint
CREATE TABLE "party_entries" (
	"round_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"player_id" uuid,
	"progress" json,
	"revision" integer DEFAULT 1 NOT NULL,
	"place" smallint,
	"points" smallint,
	"result" json,
	CONSTRAINT "party_entries_round_id_seat_pk" PRIMARY KEY("round_id","seat")
);
--> statement-breakpoint
CREATE TABLE "party_members" (
	"party_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"status" text NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"is_ready" boolean DEFAULT false NOT NULL,
	"is_watching" boolean DEFAULT false NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	"called_at" timestamp (3) with time zone,
	CONSTRAINT "party_members_party_id_player_id_pk" PRIMARY KEY("party_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "party_messages" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "party_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"party_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "party_rounds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"party_id" uuid NOT NULL,
	"number" smallint NOT NULL,
	"game" text NOT NULL,
	"plan" json NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"finished_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "parties" ADD CONSTRAINT "parties_founder_id_players_id_fk" FOREIGN KEY ("founder_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parties" ADD CONSTRAINT "parties_host_id_players_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_entries" ADD CONSTRAINT "party_entries_round_id_party_rounds_id_fk" FOREIGN KEY ("round_id") REFERENCES "public"."party_rounds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_entries" ADD CONSTRAINT "party_entries_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_members" ADD CONSTRAINT "party_members_party_id_parties_id_fk" FOREIGN KEY ("party_id") REFERENCES "public"."parties"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_members" ADD CONSTRAINT "party_members_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_messages" ADD CONSTRAINT "party_messages_party_id_parties_id_fk" FOREIGN KEY ("party_id") REFERENCES "public"."parties"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_messages" ADD CONSTRAINT "party_messages_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "party_rounds" ADD CONSTRAINT "party_rounds_party_id_parties_id_fk" FOREIGN KEY ("party_id") REFERENCES "public"."parties"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "parties_founder_id_index" ON "parties" USING btree ("founder_id");--> statement-breakpoint
CREATE INDEX "parties_host_id_index" ON "parties" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "parties_expires_at_index" ON "parties" USING btree ("expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "party_entries_player_id_round_id_index" ON "party_entries" USING btree ("player_id","round_id");--> statement-breakpoint
CREATE INDEX "party_members_player_id_party_id_index" ON "party_members" USING btree ("player_id","party_id");--> statement-breakpoint
CREATE INDEX "party_messages_party_id_id_index" ON "party_messages" USING btree ("party_id","id");--> statement-breakpoint
CREATE INDEX "party_messages_player_id_id_index" ON "party_messages" USING btree ("player_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "party_rounds_party_id_number_index" ON "party_rounds" USING btree ("party_id","number");--> statement-breakpoint
ALTER TABLE "connect_four"."mutes" SET SCHEMA "public";
--> statement-breakpoint
-- A party holds the room that its rounds may need.
CALL count_towards_quota('parties', 'founder_id', '100000');
--> statement-breakpoint
CALL count_towards_quota('party_messages', 'player_id', '300 + octet_length(text)');
