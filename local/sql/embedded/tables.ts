import type { Session } from './session';

/** Rows changed since the last vacuum, which bound the next. A TOAST row holds 2 kB of a value. */
const VACUUM_ROWS = { heap: 5000, toast: 1000 };
/** Autovacuum's own limit, a tenth of the way to where transaction ids wrap around. */
const FREEZE_AGE = 200_000_000;
const SAMPLE_PAGES = 200;
const PAGE_BYTES = 8192;
/** A row's header, and as much again for each index entry. */
const ENTRY_BYTES = 40;

/** Autovacuum's thresholds, capped. Counters are lost in a crash, hence "never vacuumed". */
const DUE = `select name, owner, vacuums, analyzes from (
  select c.oid::regclass::text as name,
    case when coalesce(o.relnamespace, c.relnamespace) = 'public'::regnamespace
      then coalesce(o.oid, c.oid)::regclass::text end as owner,
    pg_stat_get_dead_tuples(c.oid) > least(50 + 0.2 * c.reltuples, most)
      or pg_stat_get_ins_since_vacuum(c.oid) > most
      or age(c.relfrozenxid) > ${FREEZE_AGE}
      or (pg_stat_get_vacuum_count(c.oid) = 0 and pg_relation_size(c.oid) > 2 ^ 20) as vacuums,
    c.relnamespace = 'public'::regnamespace
      and pg_stat_get_mod_since_analyze(c.oid) > 50 + 0.1 * c.reltuples
      and (pg_stat_get_live_tuples(c.oid) > 2 * c.reltuples
        or coalesce(pg_stat_get_last_analyze_time(c.oid) < now() - interval '1 minute', true))
      as analyzes
  from pg_class c
  left join pg_class o on o.reltoastrelid = c.oid,
  lateral (select case c.relkind when 't' then ${VACUUM_ROWS.toast} else ${VACUUM_ROWS.heap} end)
    as cap (most)
  where c.relkind in ('r', 't')
) as tables where vacuums or analyzes`;

export interface DueTable {
  /** Quoted for SQL. A table's TOAST part counts as a table of its own. */
  readonly name: string;
  /** The site's table that it is, or is part of. Null for Postgres's catalogue. */
  readonly owner: string | null;
  readonly needsVacuum: boolean;
  readonly needsAnalyze: boolean;
}

export function tablesDue(session: Session): DueTable[] {
  session.rows('select pg_stat_force_next_flush()');
  return session.rows(DUE).map(([name = '', owner = null, vacuums, analyzes]) => ({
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
