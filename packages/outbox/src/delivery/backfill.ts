import { enqueue } from "../storage/enqueue.js";
import { lockPruning } from "../storage/locks.js";
import type { Tables } from "../storage/tables.js";
import { eventsCovered } from "../storage/work.js";

const POSITIONS_AT_A_TIME = 20_000;

/** Queues the next stretch of history for a handler that starts from the beginning. */
export async function backfill(tables: Tables, id: number): Promise<void> {
  const { s } = tables;
  const owed = `stretch, ${s}.subscriptions u, lateral (
      select * from ${eventsCovered(tables)} covered
      where position > greatest(after, u.since) and position <= through offset 0
    ) e where u.handler_id = ${id}`;
  await tables.transaction(
    async (transaction) => {
      await lockPruning(tables, transaction, "shared");
      await transaction.script(`
      with locked as (
        select backfill_after, backfill_through from ${s}.handlers
        where id = ${id} and backfill_through is not null for no key update
      ), stretch as (
        select backfill_after as after, least(backfill_through,
          (select min(position) from ${s}.domain_events where position > backfill_after) + ${POSITIONS_AT_A_TIME}) as through
        from locked
      ), queued as (${enqueue(tables, id, owed)})
      update ${s}.handlers set backfill_after = through, backfill_through = nullif(backfill_through, through)
      from stretch where id = ${id}`);
    },
    { share: "deliveries" },
  );
}
