import { measureDrains } from "../harness/draining.js";
import { overBest } from "../harness/figures.js";
import type { Bench, Scenario } from "../harness/rounds.js";
import type { Contender } from "../systems/contender.js";
import type { Backlog } from "../workload/backlog.js";
import { DEFAULT_HANDLER, EXTERNAL_HANDLER, PROJECTION, SHORT, STANDARD } from "./contenders.js";

// The peers' batch sizes and concurrencies are the fastest that a search found within the pool's size.

function race(bench: Bench, backlog: Backlog, contenders: readonly Contender[]) {
  return measureDrains(
    bench,
    contenders.map((contender) => ({ contender, backlog })),
  );
}

export const projection: Scenario = async (bench) => {
  const folded = { effect: "folded", ordered: false } as const;
  const figures = await race(bench, STANDARD, [
    // The same batch as the peers get.
    { ...PROJECTION, label: "Vicander, projection, batch: 2000", batch: 2000 },
    { ...folded, label: "pg-boss, folded, unordered", system: "pg-boss", batch: 2000, concurrency: 2 },
    {
      ...folded,
      label: "graphile-worker, folded, unordered",
      system: "graphile-worker",
      batch: 2000,
      concurrency: 1000,
    },
    { ...folded, label: "Floor: read and fold", system: "floor", batch: 5000, concurrency: 2 },
    { ...PROJECTION, label: "Vicander, projection, default batch of 500" },
  ]);
  return { figures, ratios: { projection: overBest(figures.slice(0, 3)), floor: overBest([figures[0], figures[3]]) } };
};

export const batched: Scenario = async (bench) => {
  const each = { effect: "each", ordered: false } as const;
  const figures = await race(bench, STANDARD, [
    { ...DEFAULT_HANDLER, label: "Vicander, batch: 500", batch: 500 },
    { ...each, label: "graphile-worker, unordered", system: "graphile-worker", batch: 500, concurrency: 24 },
  ]);
  return { figures, ratios: { batched: overBest(figures) } };
};

export const single: Scenario = async (bench) => {
  const each = { effect: "each", ordered: false } as const;
  const figures = await race(bench, SHORT, [
    DEFAULT_HANDLER,
    { ...each, label: "pg-boss, a transaction per job, unordered", system: "pg-boss", concurrency: 8 },
  ]);
  return { figures, ratios: { single: overBest(figures) } };
};

/** A transactional handler's default, stated so that both sides are sure to have the same. */
const CONCURRENCY = 4;

export const singleFloor: Scenario = async (bench) => {
  const bare = { system: "bare", effect: "each", ordered: true, concurrency: CONCURRENCY } as const;
  const figures = await race(bench, SHORT, [
    { ...DEFAULT_HANDLER, concurrency: CONCURRENCY },
    { ...bare, label: "Bare transactions, postgres.js", driver: "postgres.js" },
    { ...bare, label: "Bare transactions, node-postgres", driver: "node-postgres" },
  ]);
  return { figures, ratios: { singleFloor: overBest(figures) } };
};

/** Each timer is of an aggregate of its own, as deadlines are. */
export const timers: Scenario = async (bench) => {
  const due = { effect: "folded", delayed: true, batch: 2000 } as const;
  const figures = await race(bench, { events: 100_000, aggregates: 100_000 }, [
    { ...PROJECTION, ...due, label: "Vicander, projection, with the peer's batch" },
    { ...due, label: "pg-boss, folded, unordered", system: "pg-boss", ordered: false, concurrency: 2 },
  ]);
  const each = { effect: "each", delayed: true } as const;
  const singly = await race(bench, { events: 2000, aggregates: 2000 }, [
    { ...DEFAULT_HANDLER, ...each, label: "Vicander, default handler, 2,000 timers" },
    { ...each, label: "pg-boss, a transaction per job, 2,000 jobs", system: "pg-boss", ordered: false, concurrency: 8 },
  ]);
  return { figures: [...figures, ...singly], ratios: { timers: overBest(figures), timersDefault: overBest(singly) } };
};

export const external: Scenario = async (bench) => {
  const calls = { effect: "call", ordered: true } as const;
  const figures = await race(bench, SHORT, [
    EXTERNAL_HANDLER,
    {
      ...calls,
      label: "graphile-worker, a queue per aggregate",
      system: "graphile-worker",
      batch: 500,
      concurrency: 50,
    },
    { ...calls, label: "pg-boss, key_strict_fifo", system: "pg-boss", batch: 50, concurrency: 1 },
  ]);
  return { figures, ratios: { external: overBest(figures) } };
};
