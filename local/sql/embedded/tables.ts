import type { Session } from './session';

/** Rows changed since the last vacuum, which bound the next. A TOAST row holds 2 kB of a value. */
const VACUUM_ROWS = { heap: 5000, toast: 1000 };
/** Autovacuum's own limit, a tenth of the way to where transaction ids wrap around. */
const FREEZE_AGE = 200_000_000;
const SAMPLE_PAGES = 200;
const PAGE_BYTES = 8192;
/** A row's header, and as much again for each index entry. */
const ENTRY_BYTES = 40;

/** Autovacuum's thresholds, capped. */
const DUE = `select oid::regclass::text,
    (select oid::regclass::text from pg_class
      where tables.oid in (oid, reltoastrelid) and relnamespace = 'public'::regnamespace),
    vacuums, analyzes
  from (
    select oid,
      pg_stat_get_dead_tuples(oid) > least(50 + 0.2 * reltuples, most)
        or pg_stat_get_ins_since_vacuum(oid) > most
        or age(relfrozenxid) > ${FREEZE_AGE}
        or ($1 and pg_relation_size(oid) > 2 ^ 20) as vacuums,
      relnamespace = 'public'::regnamespace
        and pg_stat_get_mod_since_analyze(oid) > 50 + 0.1 * reltuples
        and (pg_stat_get_live_tuples(oid) > 2 * reltuples
          or coalesce(pg_stat_get_last_analyze_time(oid) < now() - interval '1 minute', true))
        as analyzes
    from pg_class,
      lateral (select case relkind when 't' then ${VACUUM_ROWS.toast} else ${VACUUM_ROWS.heap} end)
        as cap (most)
    where relkind in ('r', 't')
  ) as tables
  where vacuums or analyzes`;

export interface DueTable {
  /** Quoted for SQL. A table's TOAST part counts as a table of its own. */
  readonly name: string;
  /** The site's table that it is, or is part of. Null for Postgres's catalogue. */
  readonly owner: string | null;
  readonly needsVacuum: boolean;
  readonly needsAnalyze: boolean;
}

/** A crash loses the counters, so at first every table of some size is due. */
export function tablesDue(session: Session, isFirst: boolean): DueTable[] {
  session.rows('select pg_stat_force_next_flush()');
  return session.rows(DUE, String(isFirst)).map(([name = '', owner = null, vacuums, analyzes]) => ({
    name,
    owner,
    needsVacuum: vacuums === 't',
    needsAnalyze: analyzes === 't',
  }));
}

/** On the disk: the rows alone, and with TOAST and indexes. */
export function sizeOf(session: Session, table: string): { heap: number; total: number } {
  const [[heap, total] = []] = session.rows(
    'select pg_relation_size($1::text::regclass), pg_total_relation_size($1::text::regclass)',
    table,
  );
  return { heap: Number(heap), total: Number(total) };
}

/**
 * What a fresh copy would take, from a sample of the rows. Postgres's own counts will not do: a
 * vacuum assumes that the pages it skipped are as full as ever.
 */
export function liveBytesOf(session: Session, table: string): number {
  const [[rowBytes] = []] = session.rows(
    `select string_agg(format('coalesce(pg_column_size(%I)::bigint, 0)', attname), ' + ') || ' + ' ||
      ${ENTRY_BYTES} * (1 + (select count(*) from pg_index where indrelid = $1::text::regclass))
    from pg_attribute where attrelid = $1::text::regclass and attnum > 0 and not attisdropped`,
    table,
  );
  const share = Math.min(1, (SAMPLE_PAGES * PAGE_BYTES) / sizeOf(session, table).heap);
  const [[bytes] = []] = session.rows(
    `select coalesce(sum(${rowBytes}), 0) from ${table} tablesample system ($1)`,
    String(100 * share),
  );
  return Number(bytes) / share;
}
