import { InfrastructureError } from "@vicander/core";
import type { Tables } from "../storage/tables.js";

const BATCH = 2000;

/** The tables in which rebuilds of tenant-scoped projections gather rows. Only theirs have a key of two columns. */
const SHADOWS = `select format('%I.%I', nspname, relname) as name
  from pg_class c join pg_namespace n on n.oid = relnamespace join pg_index on indrelid = c.oid
  where nspname = $1::text and starts_with(relname, 'rebuild_') and indisprimary and indnkeyatts = 2`;

/** A rebuild that is under way would bring the tenant's rows back, and one that was killed would keep them. */
export async function removeFromRebuilds(tables: Tables, tenant: string, signal?: AbortSignal): Promise<void> {
  for (const { name } of await tables.read<{ name: string }>(SHADOWS, [tables.schema])) {
    const remove = `delete from ${name} where ctid = any (array(
      select ctid from ${name} where tenant = $1::text limit ${BATCH} for update
    )) returning 1`;
    try {
      for (let more = true; more; ) {
        const gone = await tables.transaction((own) => own.query(remove, [tenant], { prepare: false }), { signal });
        more = gone.length > 0;
      }
    } catch (error) {
      // That rebuild has ended since, and the live table's turn is yet to come.
      if (!(error instanceof InfrastructureError && error.details.sqlState === "42P01")) throw error;
    }
  }
}
