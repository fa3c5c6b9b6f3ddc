// Other SQL may write a row and leave `version` alone, so these tell by other means that a list is still the same.

/**
 * One physical version of a row, which every write replaces. Alone, it holds only within the transaction that read it,
 * whose lock keeps the table from being altered or rewritten, and which ends with its server.
 */
export const ROW_VERSION = "tableoid::text || ctid::text || xmin::text";

/**
 * A stamp holds across transactions. Another server or a recovery may give out a transaction's number again, and renaming
 * columns changes a value and no row, hence the start time and the hash. The hash alone is too weak: changes can cancel out.
 */
const stampSql = (list: string) =>
  `${ROW_VERSION} || '/' || concat(date_part('epoch', pg_postmaster_start_time()), '/', jsonb_hash_extended(${list}::jsonb, 0))`;

export const rowVersionOf = (stamp: string): string => stamp.slice(0, stamp.indexOf("/"));

/** JSON text, and the stamp of the list that it came from, or "" if that has none. */
export interface Stamped {
  readonly stamp: string;
  readonly text: string;
}

/** Reads what the two expressions below select. `undefined` if they gave no text. */
export function parseStamped(selected: string | null | undefined): Stamped | undefined {
  if (!selected) return undefined;
  const space = selected.indexOf(" ");
  return { stamp: selected.slice(0, space), text: selected.slice(space + 1) };
}

/** Selects "" if the list has the stamp in this parameter, and otherwise the list with its stamp. */
export function unlessStampedSql(list: string, parameter: number): string {
  const stamp = stampSql(list);
  return `case when $${parameter}::text is not null and ${stamp} = $${parameter}::text then ''
    else coalesce(${stamp}, '') || ' ' || ${list}::text end`;
}

/** For `returning`: `text` with the list's new stamp, or NULL if a trigger had the chance to write something else. */
export function stampedAfterSql(table: string, list: string, text: string): string {
  const triggersBeforeRow = `select from pg_trigger where tgrelid = ${table}.tableoid and tgtype & 3 = 3`;
  return `case when not exists (${triggersBeforeRow}) then ${stampSql(list)} || ' ' || ${text} end`;
}

/** Should a view take the table's place, the system's columns resolve to the outer query, and nothing has a stamp. */
export const evenOnAView = (select: string): string =>
  `select found.* from (select null::oid as tableoid, null::tid as ctid, null::xid as xmin) as absent, lateral (${select}) as found`;
