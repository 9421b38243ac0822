CREATE TABLE "notices" (
	"name" text PRIMARY KEY NOT NULL,
	"texts" json NOT NULL,
	"revision" integer NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outages" (
	"scope" text NOT NULL,
	"began_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "outages_scope_began_at_pk" PRIMARY KEY("scope","began_at")
);
--> statement-breakpoint
-- When a game that is closed now was closed is not known, so every turn in it counts as interrupted.
INSERT INTO "outages" ("scope", "began_at") SELECT "game", 'epoch' FROM "closed_games";
