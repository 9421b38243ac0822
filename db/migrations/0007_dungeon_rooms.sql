CREATE SCHEMA "dungeon";
--> statement-breakpoint
CREATE TABLE "dungeon"."rooms" (
	"id" uuid PRIMARY KEY NOT NULL,
	"host_id" uuid NOT NULL,
	"guest_id" uuid,
	"difficulty" text NOT NULL,
	"pvp" boolean NOT NULL,
	"depth" integer DEFAULT 0 NOT NULL,
	"code" text NOT NULL,
	"code_expires_at" timestamp (3) with time zone NOT NULL,
	"played_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "dungeon"."rooms" ADD CONSTRAINT "rooms_host_id_players_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dungeon"."rooms" ADD CONSTRAINT "rooms_guest_id_players_id_fk" FOREIGN KEY ("guest_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "rooms_host_id_index" ON "dungeon"."rooms" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "rooms_guest_id_index" ON "dungeon"."rooms" USING btree ("guest_id");