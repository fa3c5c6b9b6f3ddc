import { InfrastructureError } from "@vicander/core";
import { describeError } from "@vicander/core/internal";
import { CRASHES_OF_A_SUSPECT } from "../schema/functions/picks.js";
import { clockSql, msOf } from "../schema/functions/timers.js";
import { type EventRow, eventJson, eventOfRow } from "../storage/event-row.js";
import { arrayOf } from "../storage/tables.js";
import { rulesOf, untilTickSql } from "../time/ticks.js";
import type { Lane } from "./lane.js";
import type { LeaseEnding } from "./queue.js";
import type { WorkerContext } from "./worker-context.js";

type Expired = [token: string, attempts: number, crashes: number, event: EventRow];

interface Finding {
  /** How soon the next timer and tick are due. Every row has them, and with no handler there is one row for them alone. */
  readonly timer_ms: number | null;
  readonly tick_ms: number | null;
  readonly id: number | null;
  readonly pending: boolean;
  readonly retrying: boolean;
  readonly suspects: boolean;
  readonly expired: string | null;
}

const EXPIRIES_PER_POLL = 200;

/** It skips a lease whose holder has it locked: waiting for a frozen one would keep every handler from its poll. */
function pollStatement({ tables, settings }: WorkerContext): string {
  const { s } = tables;
  const clock = clockSql("$3::text::float8");
  const inState = (state: string) => `from ${s}.deliveries where state = '${state}' and handler_id = h.id`;
  return `select timer_ms, tick_ms, id,
    backfill_through is not null or (select true ${inState("pending")} order by tenant limit 1) is not null as pending,
    exists (select ${inState("retrying")} and due_at <= now()) as retrying,
    exists (select ${inState("retrying")} and due_at <= now() and crashes >= ${CRASHES_OF_A_SUSPECT}) as suspects,
    (select json_agg(json_build_array(token, attempts, crashes, ${eventJson("e", "null")}))::text from (
       select position, token, attempts, crashes ${inState("running")} and due_at < now() and token <> all ($2::text::uuid[])
         and pg_postmaster_start_time() < now() - interval '${settings.leaseMs} ms'
       limit ${EXPIRIES_PER_POLL} for update skip locked
     ) d join ${s}.domain_events e using (position)) as expired
  from (select ${msOf(`min(due_at) - ${clock}`)} as timer_ms, ${untilTickSql(tables, "$4", clock)} as tick_ms
    from ${s}.timers) soonest
  left join ${s}.handlers h on id = any ($1::text::integer[]) and paused_at is null`;
}

/** A crash spends an attempt, but only one that ran as a suspect can be the last: its neighbours died with it too. */
async function countCrash({ recipient }: Lane, [token, attempts, crashes, row]: Expired): Promise<void> {
  const { subscriber, queue, context } = recipient;
  const event = eventOfRow(row);
  // The limit on retries is for a node that knows the event to apply.
  if (!subscriber.knows(event.type, event.version)) return;
  const error = new InfrastructureError(
    "worker_lost",
    "The process that was handling this event died, or stalled for longer than leaseMs.",
  );
  const state = crashes >= CRASHES_OF_A_SUSPECT && attempts >= subscriber.maxRetries ? "dead" : "retrying";
  const { position } = event;
  const ending: LeaseEnding = { position, token, state, spent: true, error: describeError(error), crashed: true };
  if ((await queue.settle([ending])).length === 0) return;
  context.progress++;
  recipient.report([event], { attempt: attempts + 1, durationMs: 0, ending, error });
}

/** Asks in one statement what every lane has to do, and tells them. It finds the lanes that have suspects due. */
export async function poll(
  context: WorkerContext,
  lanes: readonly Lane[],
): Promise<{ withSuspects: Lane[]; timerMs: number | null; tickMs: number | null }> {
  const parameters = [
    arrayOf(lanes.map(({ recipient }) => recipient.id)),
    arrayOf([...context.tokens]),
    String(context.host.clock.aheadMs),
    rulesOf(context.host),
  ];
  const rows = await context.tables.statement<Finding>(pollStatement(context), parameters);
  const findings = new Map(rows.map((finding) => [finding.id, finding]));
  // Nobody could renew a lease during an outage, so the holders get time to return.
  const trustsExpiries = performance.now() - context.lastOutageAt > context.settings.leaseMs;
  const withSuspects: Lane[] = [];
  for (const lane of lanes) {
    const finding = findings.get(lane.recipient.id);
    const expired: Expired[] = trustsExpiries && finding?.expired ? JSON.parse(finding.expired) : [];
    for (const lease of expired) await countCrash(lane, lease);
    if (finding?.pending) lane.hint("pending");
    if (finding?.retrying || expired.length > 0) lane.hint("retrying");
    if (finding?.suspects) withSuspects.push(lane);
  }
  return { withSuspects, timerMs: rows[0]?.timer_ms ?? null, tickMs: rows[0]?.tick_ms ?? null };
}
