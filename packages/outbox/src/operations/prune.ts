import { checkOptions, option } from "@vicander/core/internal";
import { checkAge } from "../config.js";
import { lockPruning } from "../storage/locks.js";
import type { Tables } from "../storage/tables.js";
import { AWAITS_BACKFILL } from "../storage/work.js";

export interface PruneOptions {
  /** Finished events stored longer ago than this are deleted. There is no default. */
  olderThanMs: number;
  /** Stops between batches, and rejects. What was deleted stays deleted. */
  signal?: AbortSignal | undefined;
}

const BATCH = 5000;

function batchStatement({ s }: Tables): string {
  return `with stretch as materialized (
      select position, stream, type, stored_at <= $2::text::timestamptz as old from ${s}.domain_events
      where position > $1::text::bigint order by position limit ${BATCH}
    ), deleted as (
      delete from ${s}.domain_events where position = any (array(
        select position from stretch e where old and (
          select true from ${s}.subscriptions u where u.type in (e.type, '') and coalesce(
            (select true from ${s}.deliveries where stream = e.stream and handler_id = u.handler_id and position = e.position),
            (select ${AWAITS_BACKFILL} from ${s}.handlers h where id = u.handler_id)
          ) limit 1
        ) is null
      ))
      returning position, stream, type
    ), forgotten as (
      delete from ${s}.outcomes where position = any (array(select position from deleted))
    ), unlocked as (
      delete from ${s}.stream_locks where stream = any (array(
        select stream from ${s}.stream_locks where stream = any (array(select stream from deleted)) for update skip locked
      ))
    ), recorded as (
      insert into ${s}.pruned_events as p (type, count) select type, count(*) from deleted group by type
      on conflict (type) do update set count = p.count + excluded.count, pruned_at = now()
    )
    select (select count(*) from deleted)::integer as count,
      case when count(*) = ${BATCH} and bool_or(old) then max(position)::text end as next
    from stretch`;
}

/** Walks up from the oldest event, one short transaction at a time, until it meets a batch with nothing old in it. */
export async function prune(tables: Tables, options: PruneOptions): Promise<number> {
  checkOptions("prune()", options, { olderThanMs: option.any, signal: option.any });
  checkAge("prune()", options.olderThanMs);
  const [{ cutoff } = { cutoff: null }] = await tables.read<{ cutoff: string }>(
    `select now() - ${options.olderThanMs} * interval '1 ms' as cutoff`,
  );
  const statement = batchStatement(tables);
  let total = 0;
  for (let after: string | null = "0"; after !== null; ) {
    const parameters: (string | null)[] = [after, cutoff];
    const [batch] = await tables.transaction(
      async (transaction) => {
        await lockPruning(tables, transaction, "alone");
        // Taken before the snapshot, so that a handler that has just registered for history is seen.
        await transaction.script(`lock table ${tables.s}.domain_events in row exclusive mode`);
        return transaction.query<{ count: number; next: string | null }>(statement, parameters, { prepare: false });
      },
      { signal: options.signal },
    );
    total += batch?.count ?? 0;
    after = batch?.next ?? null;
  }
  return total;
}
