CREATE TABLE "storage_use" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"bytes" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "connect_four"."chat_messages" DROP CONSTRAINT "chat_messages_player_id_players_id_fk";
--> statement-breakpoint
DROP INDEX "audit_entries_player_id_index";--> statement-breakpoint
DROP INDEX "reports_reporter_id_index";--> statement-breakpoint
DROP INDEX "reports_player_id_index";--> statement-breakpoint
DROP INDEX "connect_four"."chat_messages_player_id_index";--> statement-breakpoint
DROP INDEX "dungeon"."rooms_host_id_index";--> statement-breakpoint
DROP INDEX "dungeon"."rooms_guest_id_index";--> statement-breakpoint
DROP INDEX "match3"."challenges_by_creator";--> statement-breakpoint
DROP INDEX "match3"."challenge_entries_by_player";--> statement-breakpoint
ALTER TABLE "connect_four"."chat_messages" ALTER COLUMN "player_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "storage_use" ADD CONSTRAINT "storage_use_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connect_four"."chat_messages" ADD CONSTRAINT "chat_messages_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_entries_player_id_id_index" ON "audit_entries" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "reports_reporter_id_id_index" ON "reports" USING btree ("reporter_id","id");--> statement-breakpoint
CREATE INDEX "reports_player_id_id_index" ON "reports" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "chat_messages_player_id_id_index" ON "connect_four"."chat_messages" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "rooms_host_id_id_index" ON "dungeon"."rooms" USING btree ("host_id","id");--> statement-breakpoint
CREATE INDEX "rooms_guest_id_id_index" ON "dungeon"."rooms" USING btree ("guest_id","id");--> statement-breakpoint
CREATE INDEX "challenges_by_creator" ON "match3"."match3_challenges" USING btree ("creator_id","id");--> statement-breakpoint
CREATE INDEX "challenge_entries_by_player" ON "match3"."match3_challenge_entries" USING btree ("player_id","challenge_id");
--> statement-breakpoint
-- Until now only POST /api/guest noted a visit, so who has been idle is known from today on.
UPDATE "sessions" SET "updated_at" = now();
--> statement-breakpoint
-- The limit is QUOTA_BYTES of lib/platform/retention.ts. The row's lock lines up a player's writes.
CREATE FUNCTION add_stored_bytes(player uuid, change bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
	total bigint;
BEGIN
	IF change < 0 THEN
		UPDATE storage_use SET bytes = bytes + change
		WHERE player_id = player AND EXISTS (SELECT FROM players WHERE id = player);
		RETURN;
	END IF;
	INSERT INTO storage_use VALUES (player, change)
	ON CONFLICT (player_id) DO UPDATE SET bytes = storage_use.bytes + change
	RETURNING bytes INTO total;
	IF total > 50000000 AND current_setting('spielkiste.quota', true) IS DISTINCT FROM 'waived' THEN
		RAISE EXCEPTION 'the player''s storage is full' USING ERRCODE = 'SK413';
	END IF;
END
$$;
--> statement-breakpoint
-- Once per statement: updating one row for each of many would take quadratic time.
-- The arguments are the owner's column and the expression for a row's bytes.
CREATE FUNCTION count_stored_bytes() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	added text := format('SELECT %I AS player, %s AS bytes FROM new_rows', TG_ARGV[0], TG_ARGV[1]);
	removed text := format('SELECT %I AS player, -(%s) AS bytes FROM old_rows', TG_ARGV[0], TG_ARGV[1]);
BEGIN
	EXECUTE format(
		'SELECT add_stored_bytes(player, sum(bytes)) FROM (%s) AS changes
		WHERE player IS NOT NULL GROUP BY player HAVING sum(bytes) <> 0 ORDER BY player',
		CASE TG_OP WHEN 'INSERT' THEN added WHEN 'DELETE' THEN removed
			ELSE added || ' UNION ALL ' || removed END);
	RETURN NULL;
END
$$;
--> statement-breakpoint
-- Makes a table count towards the quota, with the rows that it has already.
CREATE PROCEDURE count_towards_quota(counted regclass, owner text, bytes text) LANGUAGE plpgsql AS $$
DECLARE
	action text := format('FOR EACH STATEMENT EXECUTE FUNCTION count_stored_bytes(%L, %L)', owner, bytes);
BEGIN
	EXECUTE format('CREATE TRIGGER quota_insert AFTER INSERT ON %s
		REFERENCING NEW TABLE AS new_rows %s', counted, action);
	EXECUTE format('CREATE TRIGGER quota_update AFTER UPDATE ON %s
		REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows %s', counted, action);
	EXECUTE format('CREATE TRIGGER quota_delete AFTER DELETE ON %s
		REFERENCING OLD TABLE AS old_rows %s', counted, action);
	EXECUTE format('INSERT INTO storage_use
		SELECT %1$I, sum(%2$s) FROM %3$s WHERE %1$I IS NOT NULL GROUP BY %1$I
		ON CONFLICT (player_id) DO UPDATE SET bytes = storage_use.bytes + excluded.bytes',
		owner, bytes, counted);
END
$$;
--> statement-breakpoint
-- 300 bytes stand for a row's small columns and its index entries.
CALL count_towards_quota('saves', 'player_id', '300 + octet_length(slot) + coalesce(octet_length(data), 0)');
--> statement-breakpoint
CALL count_towards_quota('reports', 'reporter_id', '300 + octet_length(quote) + octet_length(note)');
--> statement-breakpoint
CALL count_towards_quota('connect_four.chat_messages', 'player_id', '300 + octet_length(text)');
--> statement-breakpoint
CALL count_towards_quota('dungeon.rooms', 'host_id', '300');
--> statement-breakpoint
CALL count_towards_quota('match3.match3_challenges', 'creator_id', '300 + octet_length(stage::text)');
--> statement-breakpoint
-- A game that is under way holds the room that it may need, so that it can be finished.
CALL count_towards_quota('match3.match3_attempts', 'player_id', 'greatest(
	300 + octet_length(stage::text) + octet_length(moves::text),
	CASE WHEN finished_at IS NULL THEN 8000 END)');
--> statement-breakpoint
CALL count_towards_quota('autobattler.games', 'player_id', 'greatest(
	300 + octet_length(state::text) + octet_length(summary::text),
	CASE WHEN placement IS NULL THEN 24000 END)');
--> statement-breakpoint
CALL count_towards_quota('play_events', 'player_id', 'CASE source WHEN ''browser'' THEN 500 ELSE 0 END');
--> statement-breakpoint
-- The server's own events come with moves, for which no function is to run. Only a trigger for
-- each row can tell them apart, and a browser sends 50 at most.
CREATE FUNCTION count_browser_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	PERFORM add_stored_bytes(NEW.player_id, 500);
	RETURN NULL;
END
$$;
--> statement-breakpoint
DROP TRIGGER quota_insert ON play_events;
--> statement-breakpoint
CREATE TRIGGER quota_insert AFTER INSERT ON play_events
FOR EACH ROW WHEN (NEW.source = 'browser') EXECUTE FUNCTION count_browser_event();
