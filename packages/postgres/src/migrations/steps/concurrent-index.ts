import { setTimeout as pause } from "node:timers/promises";
import type { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "../../driver/driver.js";
import { NAME, ONCE, type Step, TABLE } from "./step.js";

const FORM = new RegExp(
  String.raw`^(create\s+(?:unique\s+)?index)\s+(?:if\s+not\s+exists\s+)?(${NAME})\s+on\s+(${TABLE})([\s(].*)$`,
  "isu",
);
/** Starts a build's text, by which other processes see that it runs. */
const TAG = "/* vicander migration */";
/** How long a process that has claimed the build may take to start it. */
const CLAIM_MS = 3000;
const POLL_MS = 200;

interface Found {
  readonly qualifiedTable: string;
  readonly qualifiedIndex: string;
  readonly partitioned: boolean;
  /** Whether anything has the index's name. */
  readonly taken: boolean;
  /** `null` if the table has no such index. */
  readonly valid: boolean | null;
  readonly building: boolean;
  readonly now: number;
}

const FIND = `
select format('%I.%I', nspname, relname) as "qualifiedTable", qualified as "qualifiedIndex", relkind = 'p' as partitioned,
  to_regclass(qualified) is not null as taken,
  (select indisvalid from pg_index where indrelid = t.oid and indexrelid = to_regclass(qualified)) as valid,
  exists(select from pg_stat_activity
    where datname = current_database() and state = 'active' and starts_with(query, '${TAG}')) as building,
  extract(epoch from clock_timestamp())::float8 * 1000 as now
from pg_class t join pg_namespace n on n.oid = relnamespace, format('%I.%s', nspname, $2::text) as qualified
where t.oid = $1::text::regclass`;

function unlessOvertaken(error: InfrastructureError): void {
  if (error.details?.sqlState !== "42P07") throw error;
}

/**
 * A concurrent build cannot run in a transaction, and waits for every open one, so no lock can guard it behind a pooler.
 * Instead the cursor is the time at which a process claimed it.
 */
export function concurrentIndex(sql: string): Step | undefined {
  const [, create, name, table, definition] = FORM.exec(sql) ?? [];
  if (!name || !table) return undefined;
  // The cast to regclass has failed if there is no row.
  const find = async (session: SqlSession) => (await session.query<Found>(FIND, [table, name], ONCE))[0] as Found;
  async function dropLeftover(transaction: SqlSession): Promise<void> {
    const { valid, building, qualifiedIndex } = await find(transaction);
    if (valid === false && !building) await transaction.script(`drop index ${qualifiedIndex}`);
  }
  return {
    table,
    prepare: dropLeftover,
    undo: dropLeftover,
    async advance(transaction, claimedAt) {
      const { qualifiedTable, partitioned, taken, valid, building, now } = await find(transaction);
      if (valid && claimedAt !== null) return "done";
      // A partitioned table cannot be indexed concurrently, and a name in use is for the statement itself to judge.
      if (partitioned || (taken && valid !== false)) return transaction.script(sql).then(() => "done");
      if (building || (claimedAt !== null && now - Number(claimedAt) < CLAIM_MS)) {
        return { cursor: claimedAt ?? "0", afterwards: () => pause(POLL_MS) };
      }
      await dropLeftover(transaction);
      const build = `${TAG} ${create} concurrently ${name} on ${qualifiedTable}${definition}`;
      return { cursor: String(now), afterwards: (direct) => direct.script(build).catch(unlessOvertaken) };
    },
  };
}
