import type { Outbox } from "@vicander/outbox";
import type { Sql } from "postgres";
import { percentile } from "../harness/figures.js";
import type { SubjectProcess } from "../harness/subject-process.js";

export interface Sample {
  readonly minute: number;
  /** Resident and heap memory in MB, latency in ms, and counts. */
  readonly gauges: Readonly<Record<Gauge, number>>;
  /** In MB, by name. */
  readonly tables: Readonly<Record<string, number>>;
  /** In MB, by their table's name. */
  readonly indexes: Readonly<Record<string, number>>;
}

export type Gauge =
  | `${"worker" | "writer"}${"Resident" | "Heap"}`
  | `latency${"P50" | "P99"}`
  | "backlog"
  | "events"
  | "keys"
  | "timers"
  | "sagasWithState";

export interface Sampled {
  readonly sql: Sql;
  readonly outbox: Outbox;
  readonly worker: SubjectProcess;
  readonly writer: SubjectProcess;
}

export function sampler({ sql, outbox, worker, writer }: Sampled): (minute: number) => Promise<Sample> {
  const committingAt = new Map<string, number>();
  return async (minute) => {
    // The worker first, so that the writer's answer covers every sale in it.
    const [working, writing] = [await worker.ask("sampleSoak"), await writer.ask("sampleSoak")];
    for (const [sale, at] of writing.stamps) committingAt.set(sale, at);
    const delays = working.stamps.flatMap(([sale, at]) => {
      const from = committingAt.get(sale);
      committingAt.delete(sale);
      return from === undefined ? [] : [at - from];
    });
    if (delays.length === 0) throw new Error(`Delivery stalled in minute ${Math.ceil(minute)}.`);
    const sizes =
      await sql`select relname, pg_table_size(relid)::float8 as rows, pg_indexes_size(relid)::float8 as indexes
      from pg_stat_user_tables order by relname`;
    const megabytes = (of: string) => Object.fromEntries(sizes.map((size) => [size.relname, size[of] / 2 ** 20]));
    const count = async (rows: string) => Number((await sql.unsafe(`select count(*) from ${rows}`))[0]?.count);
    const gauges = {
      workerResident: working.residentMegabytes,
      workerHeap: working.heapMegabytes,
      writerResident: writing.residentMegabytes,
      writerHeap: writing.heapMegabytes,
      latencyP50: percentile(delays, 0.5),
      latencyP99: percentile(delays, 0.99),
      backlog: (await outbox.stats()).handlers.reduce((sum, { pending }) => sum + pending, 0),
      events: await count("vicander.domain_events"),
      keys: await count("vicander.idempotency_keys"),
      timers: await count("vicander.timers"),
      sagasWithState: await count("settlements where state is not null"),
    };
    return { minute, gauges, tables: megabytes("rows"), indexes: megabytes("indexes") };
  };
}
