import { InfrastructureError } from "@vicander/core";
import { describeError } from "@vicander/core/internal";
import { type EventRow, eventOfRow } from "../storage/event-row.js";
import { arrayOf } from "../storage/tables.js";
import type { Lane } from "./lane.js";
import type { Ending } from "./queue.js";
import type { WorkerContext } from "./worker-context.js";

type Expired = [token: string, attempts: number, crashes: number, event: EventRow];

interface Finding {
  readonly id: number;
  readonly claimable: boolean;
  readonly leasable: boolean;
  readonly suspects: boolean;
  readonly expired: string | null;
}

/** After this many crashes a delivery is a suspect, as the schema's `lease` has it. No two suspects run at once. */
const CRASHES_OF_A_SUSPECT = 2;
const EXPIRIES_PER_POLL = 200;

/** It skips a lease whose holder has it locked: waiting for a frozen one would keep every handler from its poll. */
function pollStatement({ tables: { s }, settings }: WorkerContext): string {
  const held = (state: string) => `from ${s}.held d where state = '${state}' and handler_id = h.id`;
  return `select id,
    backfill_through is not null
      or (select true from ${s}.pending where handler_id = h.id order by partition limit 1) is not null as claimable,
    exists (select ${held("done")}) or exists (select ${held("waiting")} and due_at <= now()) as leasable,
    exists (select ${held("waiting")} and due_at <= now() and crashes >= ${CRASHES_OF_A_SUSPECT}) as suspects,
    (select json_agg(json_build_array(token, attempts, crashes, ${s}.event_json(e)))::text from (
       select * ${held("running")} and due_at < now() and token <> all ($2::text::uuid[])
         and pg_postmaster_start_time() < now() - interval '${settings.leaseMs} ms'
       limit ${EXPIRIES_PER_POLL} for update skip locked
     ) d join ${s}.domain_events e using (position)) as expired
  from ${s}.handlers h where id = any ($1::text::integer[])`;
}

/** A crash spends an attempt, but only one that ran as a suspect can be the last: its neighbours died with it too. */
async function countCrash(lane: Lane, [token, attempts, crashes, row]: Expired): Promise<void> {
  const { subscriber } = lane;
  const event = eventOfRow(row);
  // The limit on retries is for a node that knows the event to apply.
  if (event.version > (subscriber.types.get(event.type)?.version ?? 0)) return;
  const error = new InfrastructureError(
    "worker_lost",
    "The process that was handling this event died, or stalled for longer than leaseMs.",
  );
  const outcome = crashes >= CRASHES_OF_A_SUSPECT && attempts >= subscriber.maxRetries ? "dead" : "retry";
  const ending: Ending = { position: event.position, token, outcome, error: describeError(error), crashed: true };
  if ((await subscriber.queue.settle([ending])).length === 0) return;
  subscriber.context.progress++;
  subscriber.reportFailure(event, ending, attempts + 1, 0, error);
}

/** Asks in one statement what every lane has to do, and tells them. Resolves with the lanes that have suspects due. */
export async function poll(context: WorkerContext, lanes: readonly Lane[]): Promise<Lane[]> {
  if (lanes.length === 0) return [];
  const parameters = [arrayOf(lanes.map(({ subscriber }) => subscriber.id)), arrayOf([...context.tokens])];
  const findings = await context.tables.statement<Finding>(pollStatement(context), parameters);
  // Nobody could renew a lease during an outage, so the holders get time to return.
  const trustsExpiries = performance.now() - context.lastOutageAt > context.settings.leaseMs;
  const withSuspects: Lane[] = [];
  for (const lane of lanes) {
    const finding = findings.find(({ id }) => id === lane.subscriber.id);
    const expired: Expired[] = trustsExpiries && finding?.expired ? JSON.parse(finding.expired) : [];
    for (const lease of expired) await countCrash(lane, lease);
    if (finding?.claimable) lane.claimable();
    if (finding?.leasable || expired.length > 0) lane.leasable();
    if (finding?.suspects) withSuspects.push(lane);
  }
  return withSuspects;
}
