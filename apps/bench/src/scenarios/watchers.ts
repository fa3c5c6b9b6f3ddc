import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { createClient } from "@vicander/client";
import { figure, overBest } from "../harness/figures.js";
import type { Scenario } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import type { OrdersApi } from "../subjects/watched.js";
import { orders } from "../workload/orders.js";

const WATCHERS = 1000;
/** The default `recheckMs`. Watchers that arrive over this long are rechecked at a steady rate once all are there. */
const ARRIVAL_MS = 30_000;
const LOAD = { through: "vicander", clients: 8, items: 20, durationMs: 4000 } as const;

export const watchers: Scenario = async ({ databases, rounds }) => {
  await using database = await databases.copy(await databases.template([orders]));
  await using node = new SubjectProcess();
  const { commands, watch } = createClient<OrdersApi>({ baseUrl: await node.ask("serveOrders", database.url) });
  /** Commands per second, with an event that is of no watched type, and with one that is. */
  async function run() {
    // While the watchers arrive, most of the pool goes cold.
    await node.ask("runBesideWatchers", { ...LOAD, durationMs: 1000 });
    const unrelated = await node.ask("runBesideWatchers", { ...LOAD, restocks: true });
    return { unrelated, judged: await node.ask("runBesideWatchers", LOAD) };
  }

  async function besideWatchers() {
    const ending = new AbortController();
    setMaxListeners(WATCHERS, ending.signal);
    const watching = [];
    for (const started = performance.now(); watching.length < WATCHERS; ) {
      const { id, items } = (await commands.place_order({ items: LOAD.items })).unwrap();
      const results = watch.quantity({ id }, { signal: ending.signal, onConnection: assert.ok });
      assert.equal((await results.next()).value, 0);
      watching.push({ results, input: { orderId: id, itemId: items[0]?.id ?? "" } });
      await pause(Math.max(0, started + (watching.length * ARRIVAL_MS) / WATCHERS - performance.now()));
    }
    const perSecond = await run();
    for (const { results, input } of watching.filter((_, index) => index % 50 === 0)) {
      (await commands.add_one(input)).unwrap();
      assert.equal((await results.next()).value, 1);
    }
    ending.abort();
    await pause(500);
    return perSecond;
  }

  await run();
  const samples: Record<"watched" | "alone", Awaited<ReturnType<typeof run>>>[] = [];
  while (samples.length < rounds) samples.push({ watched: await besideWatchers(), alone: await run() });
  const figuresOf = (label: string, kind: "unrelated" | "judged") => [
    figure(
      `${label}, beside 1,000 watchers`,
      "commands/s",
      samples.map(({ watched }) => watched[kind]),
    ),
    figure(
      `${label}, alone`,
      "commands/s",
      samples.map(({ alone }) => alone[kind]),
    ),
  ];
  const [unrelated, judged] = [
    figuresOf("An event of another type", "unrelated"),
    figuresOf("A watched type", "judged"),
  ];
  return {
    figures: [...unrelated, ...judged],
    ratios: { watchers: overBest(unrelated), watchersJudging: overBest(judged) },
  };
};
