import { BusinessError } from "@vicander/core";
import type { SqlSession } from "@vicander/postgres/internal";
import { lockPruning, shutOut } from "../storage/locks.js";
import { arrayOf, type Tables } from "../storage/tables.js";
import { dropWork } from "../storage/work.js";

/** Which events to erase. */
export interface Chosen {
  /** The SQL for whether the event `e` is one. */
  readonly condition: string;
  readonly parameters: readonly (string | null)[];
  readonly dropUnfinished?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Erases the events at `positions`, which is an array parameter. */
export type Eraser = (transaction: SqlSession, positions: string) => Promise<void>;

const BATCH = 2000;
export const AT_POSITIONS = "position = any ($1::text::bigint[])";

function refuse(count: number): never {
  throw new BusinessError(
    "deliveries_unfinished",
    `Handlers have yet to finish ${count} of these events' deliveries. Wait for them and resolve any dead letters, or set dropUnfinished (--drop-unfinished)`,
    { details: { count } },
  );
}

/** Resolves with the number of deliveries that it dropped. */
async function clearDeliveries(tables: Tables, transaction: SqlSession, positions: string, drop: boolean) {
  const { s } = tables;
  const owed = await tables.read<{ handler: number; count: number }>(
    `select d.handler_id as handler, count(*) from ${s}.handlers h, (select * from ${s}.domain_events where ${AT_POSITIONS}) e,
       lateral (select handler_id from ${s}.deliveries where stream = e.stream and handler_id = h.id and position = e.position offset 0) d
     group by 1 order by 1`,
    [positions],
    transaction,
  );
  if (owed.length > 0 && !drop) refuse(owed.reduce((total, { count }) => total + count, 0));
  let dropped = 0;
  for (const { handler } of owed) {
    await shutOut(tables, transaction, handler);
    dropped += await dropWork(tables, transaction, handler, AT_POSITIONS, [positions]);
  }
  return dropped;
}

/** For before anything changes. Each batch looks again, for what was published or replayed since. */
export async function refuseUnfinished(
  tables: Tables,
  { condition, parameters, dropUnfinished }: Chosen,
): Promise<void> {
  if (dropUnfinished) return;
  const { s } = tables;
  const [unfinished] = await tables.read<{ count: number }>(
    `select count(*) from ${s}.deliveries d join ${s}.domain_events e using (position) where ${condition}`,
    parameters,
  );
  if (unfinished?.count) refuse(unfinished.count);
}

/**
 * Hands the chosen events to `eraser`, in one short transaction for each batch. The newest go first, so that no handler
 * or rebuild meets an event without those before it.
 */
export async function walkEvents(
  tables: Tables,
  { condition, parameters, dropUnfinished = false, signal }: Chosen,
  eraser: Eraser,
): Promise<{ events: number; deliveries: number }> {
  const { s } = tables;
  const erased = { events: 0, deliveries: 0 };
  for (let before = Number.MAX_SAFE_INTEGER; ; ) {
    const found = await tables.read<{ position: number }>(
      `select position from ${s}.domain_events e where position < ${before} and ${condition} order by position desc limit ${BATCH}`,
      parameters,
    );
    const last = found.at(-1);
    if (!last) return erased;
    const positions = arrayOf(found.map(({ position }) => position));
    erased.deliveries += await tables.transaction(
      async (transaction) => {
        await lockPruning(tables, transaction, "alone");
        const dropped = await clearDeliveries(tables, transaction, positions, dropUnfinished);
        await eraser(transaction, positions);
        return dropped;
      },
      { signal },
    );
    erased.events += found.length;
    before = last.position;
  }
}

/** They are not counted as pruned, since a rebuild is meant to go without them. */
export function removing({ s }: Tables): Eraser {
  const statement = `with deleted as (delete from ${s}.domain_events where ${AT_POSITIONS} returning stream),
      forgotten as (delete from ${s}.outcomes where ${AT_POSITIONS})
    delete from ${s}.stream_locks where stream = any (array(
      select stream from ${s}.stream_locks where stream = any (array(select stream from deleted)) for update skip locked
    ))`;
  return async (transaction, positions) => void (await transaction.query(statement, [positions], { prepare: false }));
}
