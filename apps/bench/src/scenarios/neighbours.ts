import assert from "node:assert/strict";
import { clockMs } from "../harness/clock.js";
import type { Databases } from "../harness/databases.js";
import { fillBacklog, untilCounted } from "../harness/draining.js";
import { checkCalls } from "../harness/effect-checks.js";
import { figure, overBest } from "../harness/figures.js";
import type { Scenario } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import { vicander } from "../systems/vicander.js";
import { type Backlog, sale, shopId } from "../workload/backlog.js";
import { DEFAULT_HANDLER } from "./contenders.js";
import { measureLatency, UNCOUNTED } from "./latency.js";

/** It only notes when it ran. */
const HANDLER = { ...DEFAULT_HANDLER, effect: "call" } as const;

export const slowNeighbour: Scenario = async ({ databases, rounds }) => {
  // The last event that is not counted is the slow one, and the counted ones take 9.5 of its 10 seconds.
  const slow = { shopId: shopId(UNCOUNTED - 1), ms: 10_000 };
  const figures = await measureLatency(databases, rounds, { events: 1900, gapMs: 5 }, [
    { ...HANDLER, label: "Beside a delivery of 10 s", slow },
    { ...HANDLER, label: "Without it" },
  ]);
  return { figures, ratios: { slowNeighbour: overBest(figures.slice(2)) } };
};

const QUIET_GAP_MS = 100;

/** A quiet tenant publishes an event now and then, for as long as the busy one's backlog lasts. */
async function shareWorker(databases: Databases, template: string, backlog: Backlog, batch: number) {
  await using database = await databases.copy(template);
  await using worker = new SubjectProcess();
  const quiet = await vicander.producer(database.url, { ...HANDLER, tenant: "quiet" });
  await worker.ask("open", database.url, { ...HANDLER, batch }, 0);
  const committingAt = new Map<string, number>();
  const started = clockMs();
  await worker.ask("start");
  await untilCounted(
    backlog.events,
    async () => {
      const handled = (await worker.ask("countCalls")) - committingAt.size;
      if (handled < backlog.events && clockMs() - started >= committingAt.size * QUIET_GAP_MS) {
        const next = sale(backlog.aggregates + committingAt.size, 1);
        await quiet.publish([next], () => committingAt.set(next.shopId, clockMs()));
      }
      return handled;
    },
    QUIET_GAP_MS / 2,
  );
  const { calls } = await worker.ask("close");
  assert.equal(await quiet.unfinished().finally(quiet.close), 0, "Nothing is left in the queue");

  const busy = calls.filter((call) => !committingAt.has(call.shopId));
  checkCalls(busy, backlog, Number.POSITIVE_INFINITY);
  const startedAt = new Map(calls.map((call) => [call.shopId, call.startedAt]));
  const waits = [...committingAt].map(([id, at]) => (startedAt.get(id) ?? assert.fail("An event was lost")) - at);
  const label = batch > 1 ? `batch: ${batch}` : "The default handler";
  return [
    figure(`${label}: the quiet tenant's longest wait`, "ms", [Math.max(...waits)]),
    figure(`${label}: the busy tenant's drain`, "ms", [(busy.at(-1)?.endedAt ?? Number.NaN) - started]),
  ];
}

/** A shorter backlog can only raise the ratio, since the wait does not shrink with it. */
export const fairness: Scenario = async ({ databases, quick }) => {
  const backlog = { events: quick ? 20_000 : 100_000, aggregates: 1000 };
  const template = await fillBacklog(databases, { contender: { ...HANDLER, tenant: "busy" }, backlog });
  const single = await shareWorker(databases, template, backlog, 1);
  const batched = await shareWorker(databases, template, backlog, 500);
  return {
    figures: [...single, ...batched],
    ratios: { fairness: overBest(single), fairnessBatched: overBest(batched) },
  };
};
