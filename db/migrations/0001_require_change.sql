-- Aborts the surrounding batch when a guarded write changed no row; see db/commit.ts.
CREATE FUNCTION require_change(changed_rows bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	IF changed_rows = 0 THEN
		RAISE EXCEPTION 'another request came first' USING ERRCODE = 'SK409';
	END IF;
END
$$;
