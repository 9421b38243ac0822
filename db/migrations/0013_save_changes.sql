CREATE TABLE "save_changes" (
	"player_id" uuid NOT NULL,
	"game" text NOT NULL,
	"slot" text NOT NULL,
	"id" text NOT NULL,
	"sequence" bigint NOT NULL,
	"base" json NOT NULL,
	"loser" json,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "save_changes_player_id_game_slot_id_pk" PRIMARY KEY("player_id","game","slot","id")
);
--> statement-breakpoint
ALTER TABLE "save_changes" ADD CONSTRAINT "save_changes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "save_changes_updated_at_index" ON "save_changes" USING btree ("updated_at");--> statement-breakpoint
CALL count_towards_quota('save_changes', 'player_id', '300 + octet_length(slot) + octet_length(base::text)');
