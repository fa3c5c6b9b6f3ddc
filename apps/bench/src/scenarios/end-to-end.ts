import assert from "node:assert/strict";
import postgres from "postgres";
import { clockMs } from "../harness/clock.js";
import type { ScratchDatabase } from "../harness/databases.js";
import { countSales, untilCounted } from "../harness/draining.js";
import { type Figure, figure, overBest, percentile } from "../harness/figures.js";
import { type Bench, measure, type Scenario } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import type { SellingLoad } from "../subjects/selling.js";
import { type Contender, systemOf } from "../systems/contender.js";
import { orders } from "../workload/orders.js";
import { totals } from "../workload/sales.js";
import { DEFAULT_HANDLER } from "./contenders.js";

type Pair = Contender & Pick<SellingLoad, "system">;

const GRAPHILE = { system: "graphile-worker", effect: "each", batch: 500, concurrency: 24, gatherMs: 200 } as const;

const CONTENDERS: readonly Pair[] = [
  { ...DEFAULT_HANDLER, label: "Vicander, batch: 500, as the peer has", batch: 500 },
  { ...GRAPHILE, label: "drizzle and graphile-worker, batched, unordered", ordered: false },
  DEFAULT_HANDLER,
];

/** Times from the first command until the last one's effect can be seen, so a backlog that builds up is paid for. */
async function sellAndHandle(
  { url, sql }: ScratchDatabase,
  through: string,
  contender: Pair,
  [writer, worker]: readonly [SubjectProcess, SubjectProcess],
  durationMs: number,
): Promise<number> {
  const { system, ordered } = contender;
  const queue = await (await systemOf(contender)).producer(url, contender);
  await worker.ask("open", through, contender, 0);
  await worker.ask("start");
  const load = { system, ordered, clients: 8, items: 20, durationMs };
  const { commands, startedAt } = await writer.ask("sell", through, load);
  await untilCounted(commands, () => countSales(sql));
  const perSecond = (commands * 1000) / (clockMs() - startedAt);

  await worker.ask("close");
  assert.equal(await queue.unfinished().finally(queue.close), 0, "Nothing is left in the queue");
  assert.equal(await countSales(sql), commands);
  const wrong = await sql`select id from orders left join totals using (id)
    where sales is distinct from (items -> -1 ->> 'quantity')::int or (${ordered} and last <> sales)`;
  assert.equal(wrong.length, 0, "Each command changed its order, and was handled once and, if promised, in its turn");
  return perSecond;
}

/** `route` gives the address by which the writer and the worker reach a database. */
async function race({ databases, rounds, quick }: Bench, route: (url: string) => string): Promise<Figure[]> {
  const template = await databases.template([orders, totals]);
  const entries = CONTENDERS.map((contender) => ({
    contender,
    processes: [new SubjectProcess(), new SubjectProcess()] as const,
  }));
  const trials = entries.map(({ contender, processes }) => ({
    label: contender.label,
    async run() {
      await using database = await databases.copy(template);
      return await sellAndHandle(database, route(database.url), contender, processes, quick ? 2000 : 4000);
    },
  }));
  return measure(rounds, "commands/s", trials).finally(() =>
    Promise.all(entries.flatMap(({ processes }) => processes).map((subject) => subject[Symbol.asyncDispose]())),
  );
}

export const endToEnd: Scenario = async (bench) => {
  const figures = await race(bench, (url) => url);
  const [tuned, peer, byDefault] = figures;
  return { figures, ratios: { endToEnd: overBest([tuned, peer]), endToEndDefault: overBest([byDefault, peer]) } };
};

/** Forwarding and waking take the rest of the millisecond. */
const HOLD_MS = 0.85;

/** The median time of `pipelined` statements that are sent at once on one connection. */
async function roundTripMs(url: string, pipelined: number): Promise<number> {
  const sql = postgres(url, { max: 1 });
  const times = [];
  for (let trip = 0; trip < 500; trip++) {
    const started = clockMs();
    await Promise.all(Array.from({ length: pipelined }, () => sql`select 1`));
    times.push(clockMs() - started);
  }
  await sql.end();
  return percentile(times, 0.5);
}

export const remote: Scenario = async (bench) => {
  const { serverUrl } = bench.databases;
  await using proxy = new SubjectProcess();
  const port = await proxy.ask("serveDelayed", Number(new URL(serverUrl).port), HOLD_MS);
  const route = (url: string) => Object.assign(new URL(url), { port }).href;
  const addedMs = async (pipelined: number) =>
    (await roundTripMs(route(serverUrl), pipelined)) - (await roundTripMs(serverUrl, pipelined));
  const [toTen, toOne] = [await addedMs(10), await addedMs(1)];

  const [started, usedBefore] = [clockMs(), await proxy.ask("processorMs")];
  const rates = await race(bench, route);
  const share = ((await proxy.ask("processorMs")) - usedBefore) / (clockMs() - started);
  const [tuned, peer, byDefault] = rates;
  return {
    figures: [
      ...rates,
      figure("The proxy adds to a round trip", "ms", [toOne]),
      figure("The proxy adds to ten pipelined statements", "ms", [toTen]),
      figure("The proxy uses", "% of a core", [share * 100]),
    ],
    ratios: { remote: overBest([tuned, peer]), remoteDefault: overBest([byDefault, peer]) },
  };
};
