import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { clockMs } from "../harness/clock.js";
import type { Databases } from "../harness/databases.js";
import { untilCounted } from "../harness/draining.js";
import { figure, overBest, percentile } from "../harness/figures.js";
import { type Scenario, sample } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import type { CallRecord } from "../subjects/consuming.js";
import { type Contender, systemOf } from "../systems/contender.js";
import { sale } from "../workload/backlog.js";
import { totals } from "../workload/sales.js";

export interface Pace {
  readonly events: number;
  readonly gapMs: number;
}

/** These first events of a run open connections and prepare statements. */
export const UNCOUNTED = 40;

const CONTENDERS: readonly Contender[] = [
  { label: "Vicander, from a command", system: "vicander", effect: "call", ordered: true },
  { label: "graphile-worker", system: "graphile-worker", effect: "call", ordered: false, concurrency: 1 },
  { label: "pg-boss", system: "pg-boss", effect: "call", ordered: false, concurrency: 1 },
  {
    label: "Vicander, from your own transaction",
    system: "vicander",
    effect: "call",
    ordered: true,
    ownTransaction: true,
  },
];

/** From just before each COMMIT is sent by this process until its handler starts in the worker's. */
async function delays(
  url: string,
  contender: Contender,
  worker: SubjectProcess,
  { events, gapMs }: Pace,
): Promise<number[]> {
  const producer = await (await systemOf(contender)).producer(url, contender);
  await worker.ask("open", url, contender, 0);
  await worker.ask("start");
  const committingAt = new Map<string, number>();
  const started = clockMs();
  for (let shop = 0; shop < UNCOUNTED + events; shop++) {
    await pause(Math.max(0, started + shop * gapMs - clockMs()));
    const next = sale(shop, 1);
    await producer.publish([next], () => committingAt.set(next.shopId, clockMs()));
  }
  await untilCounted(committingAt.size, () => worker.ask("countCalls"));
  const { calls } = await worker.ask("close");
  await producer.close();
  const inOrder = calls.toSorted((left, right) => (left.shopId < right.shopId ? -1 : 1));
  assert.deepEqual(
    inOrder.map(({ shopId }) => shopId),
    [...committingAt.keys()],
  );
  const slow = calls.find(({ shopId }) => shopId === contender.slow?.shopId);
  assert.ok(!contender.slow || (slow && slow.endedAt - slow.startedAt > contender.slow.ms - 2), "One call was slow");
  const isBesideIt = ({ shopId }: CallRecord) => !slow || (committingAt.get(shopId) ?? 0) < slow.endedAt;
  return inOrder
    .slice(UNCOUNTED)
    .filter(isBesideIt)
    .map(({ shopId, startedAt }) => startedAt - (committingAt.get(shopId) ?? Number.NaN));
}

export async function measureLatency(
  databases: Databases,
  rounds: number,
  pace: Pace,
  contenders: readonly Contender[],
) {
  const template = await databases.template([totals]);
  const entries = contenders.map((contender) => ({ contender, worker: new SubjectProcess() }));
  const trials = entries.map(({ contender, worker }) => ({
    label: contender.label,
    async run() {
      await using database = await databases.copy(template);
      return await delays(database.url, contender, worker, pace);
    },
  }));
  const samples = await sample(rounds, trials).finally(() =>
    Promise.all(entries.map(({ worker }) => worker[Symbol.asyncDispose]())),
  );
  return [50, 99].flatMap((rank) =>
    trials.map(({ label }, index) =>
      figure(`${label}, p${rank}`, "ms", samples[index]?.map((run) => percentile(run, rank / 100)) ?? []),
    ),
  );
}

export const latency: Scenario = async ({ databases, rounds, quick }) => {
  const figures = await measureLatency(databases, rounds, { events: quick ? 100 : 250, gapMs: 10 }, CONTENDERS);
  return { figures, ratios: { latency: overBest(figures.slice(0, 2)) } };
};
