import { field, type Instant, type Outcome } from "@vicander/core";
import { instantOf, type Tables } from "../storage/tables.js";
import { between, readRequest } from "./requests.js";

/** How many events a handler's attempts ended for, in one minute. */
export interface Activity extends Readonly<Record<Outcome, number>> {
  readonly handler: string;
  readonly minute: Instant;
}

export interface ActivityOptions {
  /** How far back to go, up to a day. Default: 60. */
  minutes?: number | undefined;
}

const MINUTES_KEPT = 24 * 60;

/** A worker's counts since its last heartbeat. They are for a chart: a crash or an outage loses some. */
export class ActivityTally {
  #counts = new Map<number, Record<Outcome | "id", number>>();

  add(id: number, outcome: Outcome, events: number): void {
    const counts = this.#counts.get(id) ?? { id, ok: 0, rejected: 0, failed: 0 };
    counts[outcome] += events;
    this.#counts.set(id, counts);
  }

  async flush(tables: Tables): Promise<void> {
    const counts = [...this.#counts.values()];
    if (counts.length === 0) return;
    this.#counts = new Map();
    await tables.statement(
      `insert into ${tables.s}.activity as a (minute, handler_id, ok, rejected, failed)
       select date_trunc('minute', now()), id, ok, rejected, failed
       from jsonb_to_recordset($1::text::jsonb) as r (id integer, ok integer, rejected integer, failed integer) order by id
       on conflict (minute, handler_id) do update
       set ok = a.ok + excluded.ok, rejected = a.rejected + excluded.rejected, failed = a.failed + excluded.failed`,
      [JSON.stringify(counts)],
    );
  }
}

export function readActivity(tables: Tables, options: ActivityOptions): Promise<Activity[]> {
  const { minutes } = readRequest({ minutes: field.integer().default(60) }, options);
  between("minutes", minutes, 1, MINUTES_KEPT);
  return tables.read(
    `select h.name as handler, ${instantOf("a.minute")} as minute, ok, rejected, failed
     from ${tables.s}.activity a join ${tables.s}.handlers h on h.id = a.handler_id
     where a.minute > now() - interval '${minutes} min' order by a.minute, h.name`,
  );
}

export async function forgetOldActivity(tables: Tables): Promise<void> {
  await tables.statement(
    `with gone as (delete from ${tables.s}.workers where expires_at < now() - interval '1 hour')
     delete from ${tables.s}.activity where minute < now() - interval '${MINUTES_KEPT} min'`,
    [],
  );
}
