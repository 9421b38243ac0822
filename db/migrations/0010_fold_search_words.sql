ALTER TABLE "players" drop column "search_words";--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "search_words" "tsvector" GENERATED ALWAYS AS (array_to_tsvector(array_remove(string_to_array(translate(replace(lower(regexp_replace(normalize(coalesce(username, name), NFKD), '[\u0300-\u036f]', '', 'g')), 'ß', 'ss'), 'ıς', 'iσ'), ' '), ''))) STORED;--> statement-breakpoint
-- The index went with the old column.
CREATE INDEX "players_by_word" ON "players" USING gin ("search_words");
