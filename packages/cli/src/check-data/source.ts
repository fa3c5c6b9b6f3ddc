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
  /** Set for a row of a tenant-scoped table. */
  readonly tenant?: string;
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
  /** The column that comes before the key, if each row belongs to a tenant. */
  readonly tenant?: string | undefined;
  /** Whether row security must be lifted to see every row. */
  readonly everyTenant?: boolean;
  /** The findings of each row that has any. */
  check(keys: readonly string[], tenant: string): Promise<Finding[][]>;
}

interface Batch {
  /** Empty for none. */
  readonly tenant: string;
  readonly keys: string[];
  bytes: number;
}

/** Every key in order, in batches of one tenant that are bounded by count and by bytes. No transaction spans two. */
export async function* batchesOf(session: SqlSession, source: Source): AsyncGenerator<Batch> {
  const { sql, key, keyType, size, tenant, everyTenant } = source;
  const order = tenant ? `${tenant}, ${key}` : key;
  const bound = `${tenant ? "$2::text, " : ""}$1::text::${keyType}`;
  for (let last: string[] = []; ; ) {
    const after = last.length > 0 ? `where (${order}) > (${bound})` : "";
    // As JSON, a date is written in ISO whatever the connection's settings.
    const page = await session.query<{ key: string; tenant: string; size: number }>(
      `select to_json(${key}) #>> '{}' as key, ${tenant ?? "''"} as tenant, (${size})::float8 as size
       from ${sql} stored ${after} order by ${order} limit ${PAGE_ROWS}`,
      last,
      { ...READ, everyTenant },
    );
    let batch: Batch | undefined;
    for (const row of page) {
      if (batch?.tenant !== row.tenant || batch.bytes + row.size > BATCH_BYTES) {
        if (batch) yield batch;
        batch = { tenant: row.tenant, keys: [], bytes: 0 };
      }
      batch.keys.push(row.key);
      batch.bytes += row.size;
      last = tenant ? [row.key, row.tenant] : [row.key];
    }
    if (batch) yield batch;
    if (page.length < PAGE_ROWS) return;
  }
}
