import { clip } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";

const PAGE_ROWS = 500;
/** Of JSON text. A row that is larger is read alone. */
const BATCH_BYTES = 4 * 1024 * 1024;
export const READ: { onlyReads: boolean; prepare: boolean } = { onlyReads: true, prepare: false };

/** Why one row or event does not fit. It holds no sensitive value. */
export interface Finding {
  /** The table, or the event's type. */
  readonly in: string;
  readonly id: string;
  /** Empty for the whole of it. */
  readonly field: string;
  /** `unreadable`, or the code of a broken rule. */
  readonly code: string;
  readonly problem: string;
}

export function finding(place: string, id: string, path: readonly unknown[], code: string, problem: string): Finding {
  return { in: place, id: clip(id, 600), field: clip(path.join("."), 300), code, problem: clip(problem, 300) };
}

/** A table to read through. `key`, `size` and `where` are SQL, in which the table is named `stored`. */
export interface Source {
  readonly name: string;
  readonly sql: string;
  readonly key: string;
  readonly keyType: string;
  readonly size: string;
  /** The findings of each row that has any. */
  check(keys: readonly string[]): Promise<Finding[][]>;
}

/** Every key in order, in batches that are bounded by count and by bytes. No transaction spans two. */
export async function* batchesOf(session: SqlSession, { sql, key, keyType, size }: Source): AsyncGenerator<string[]> {
  for (let last: string[] = []; ; ) {
    const after = last.length > 0 ? `where ${key} > $1::text::${keyType}` : "";
    // As JSON, a date is written in ISO whatever the connection's settings.
    const page = await session.query<{ key: string; size: number }>(
      `select to_json(${key}) #>> '{}' as key, (${size})::float8 as size from ${sql} stored ${after} order by ${key} limit ${PAGE_ROWS}`,
      last,
      READ,
    );
    let [batch, bytes]: [string[], number] = [[], 0];
    for (const row of page) {
      if (batch.length > 0 && bytes + row.size > BATCH_BYTES) {
        yield batch;
        [batch, bytes] = [[], 0];
      }
      batch.push(row.key);
      bytes += row.size;
    }
    if (batch.length > 0) yield batch;
    if (page.length < PAGE_ROWS) return;
    last = batch.slice(-1);
  }
}
