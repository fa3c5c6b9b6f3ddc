import { type Drain, drainOnce, fillBacklog, measureDrains } from "../harness/draining.js";
import { overBest } from "../harness/figures.js";
import { measure, type Scenario } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import { holdSales, type VicanderSetup } from "../systems/vicander.js";
import { type Backlog, shopId, waves } from "../workload/backlog.js";
import { DEFAULT_HANDLER, EXTERNAL_HANDLER, PROJECTION, SHORT, STANDARD } from "./contenders.js";

const LARGE_AND_SMALL: readonly Drain[] = [200_000, 20_000].map((events) => ({
  contender: { ...PROJECTION, label: `Projection, ${events.toLocaleString("en")} events` },
  backlog: { ...STANDARD, events },
}));

export const backlog: Scenario = async (bench) => {
  const figures = await measureDrains(bench, LARGE_AND_SMALL);
  return { figures, ratios: { backlog: overBest(figures) } };
};

export const memory: Scenario = async ({ databases, rounds }) => {
  const trials = [];
  for (const drain of LARGE_AND_SMALL) {
    const template = await fillBacklog(databases, drain);
    const run = async () => {
      await using worker = new SubjectProcess();
      const { reports } = await drainOnce(databases, template, drain, [worker]);
      return Math.max(...reports.map(({ peakMegabytes }) => peakMegabytes));
    };
    trials.push({ label: drain.contender.label, run });
  }
  const figures = await measure(rounds, "MB", trials);
  return { figures, ratios: { memory: overBest(figures) } };
};

const HELD: Backlog = { events: 10_000, aggregates: 100 };
const FIRST_POISONED_SHOP = 1_000_000;

function poisonedAndAlone(healthy: VicanderSetup & { system: "vicander"; label: string }, backlog: Backlog): Drain[] {
  const label = `${healthy.label}, beside failures`;
  const contender = { ...healthy, label, poisonedFrom: shopId(FIRST_POISONED_SHOP), failingNeighbour: true };
  const hold = (url: string) => holdSales(url, contender, [...waves(HELD, FIRST_POISONED_SHOP)].flat());
  return [
    { contender, backlog, held: { events: HELD.events, hold } },
    { contender: { ...healthy, label: `${healthy.label}, alone` }, backlog },
  ];
}

/** The ratio is the lower of the two kinds of handler. */
export const poisoned: Scenario = async (bench) => {
  const figures = await measureDrains(bench, [
    ...poisonedAndAlone(PROJECTION, STANDARD),
    ...poisonedAndAlone(DEFAULT_HANDLER, SHORT),
  ]);
  return { figures, ratios: { poisoned: Math.min(overBest(figures.slice(0, 2)), overBest(figures.slice(2))) } };
};

export const hot: Scenario = async (bench) => ({
  figures: await measureDrains(bench, [
    { contender: PROJECTION, backlog: { events: 20_000, aggregates: 1 } },
    { contender: DEFAULT_HANDLER, backlog: { events: 1000, aggregates: 1 } },
  ]),
});

export const workers: Scenario = async (bench) => ({
  figures: await measureDrains(
    bench,
    [DEFAULT_HANDLER, EXTERNAL_HANDLER].flatMap((contender) =>
      [1, 2, 4].map((processes) => ({
        contender: { ...contender, label: `${contender.label}, ${processes} ${processes > 1 ? "workers" : "worker"}` },
        backlog: SHORT,
        processes,
      })),
    ),
  ),
});
