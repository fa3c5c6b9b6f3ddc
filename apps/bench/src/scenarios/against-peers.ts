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
