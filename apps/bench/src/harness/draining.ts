import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { Sql } from "postgres";
import type { ConsumerReport } from "../subjects/consuming.js";
import { type Contender, systemOf } from "../systems/contender.js";
import { type Backlog, waves } from "../workload/backlog.js";
import { totals } from "../workload/sales.js";
import type { Databases } from "./databases.js";
import { checkCalls, checkTotals, type TotalsRow } from "./effect-checks.js";
import type { Figure } from "./figures.js";
import { type Bench, measure } from "./rounds.js";
import { SubjectProcess } from "./subject-process.js";

export interface Drain {
  readonly contender: Contender;
  readonly backlog: Backlog;
  /** Default: 1. */
  readonly processes?: number;
  /** Events that are in the database before the backlog, and stay unfinished. */
  readonly held?: { readonly events: number; hold(url: string): Promise<void> };
}

export const CALL_MS = 20;
export const CALLS_AT_ONCE = 50;
const STALL_MS = 60_000;

export function fillBacklog(databases: Databases, { contender, backlog, held }: Drain): Promise<string> {
  return databases.template([totals], async ({ url }) => {
    await held?.hold(url);
    const producer = await (await systemOf(contender)).producer(url, contender);
    // A wave is a transaction, which is what the peers order by. One aggregate's waves would be too many.
    const all = [...waves(backlog)];
    for (const wave of backlog.aggregates === 1 ? [all.flat()] : all) await producer.publish(wave);
    await producer.close();
  });
}

export async function countSales(sql: Sql): Promise<number> {
  return Number((await sql`select sum(sales) from totals`)[0]?.sum);
}

/** Looks seldom while the end is far, so that looking costs the workers little. */
export async function untilCounted(goal: number, count: () => Promise<number>, longestPauseMs?: number): Promise<void> {
  const started = performance.now();
  let latest = { count: 0, at: started };
  for (let done = await count(); done < goal; done = await count()) {
    const now = performance.now();
    if (done > latest.count) latest = { count: done, at: now };
    assert.ok(now - latest.at < STALL_MS, `Delivery stalled at ${done} of ${goal} events`);
    const remainingMs = done === 0 ? 40 : ((now - started) * (goal - done)) / done;
    await pause(Math.min(Math.max(remainingMs / 4, 2), longestPauseMs ?? Math.max(100, (now - started) / 10)));
  }
}

/** Times the workers from their start until the last effect can be seen, then checks every effect. */
export async function drainOnce(
  databases: Databases,
  template: string,
  { contender, backlog, held }: Drain,
  workers: readonly SubjectProcess[],
): Promise<{ eventsPerSecond: number; reports: ConsumerReport[] }> {
  await using database = await databases.copy(template);
  const { url, sql } = database;
  const everyWorker = <T>(ask: (worker: SubjectProcess) => Promise<T>) => Promise.all(workers.map(ask));
  const countCalls = async () => (await everyWorker((worker) => worker.ask("countCalls"))).reduce((a, b) => a + b);
  const count = contender.effect === "call" ? countCalls : () => countSales(sql);
  await everyWorker((worker) => worker.ask("open", url, contender, CALL_MS));
  assert.equal(await count(), 0, "Nothing is handled before the clock starts");

  const started = performance.now();
  await everyWorker((worker) => worker.ask("start"));
  await untilCounted(backlog.events, count);
  const eventsPerSecond = (backlog.events * 1000) / (performance.now() - started);

  const reports = await everyWorker((worker) => worker.ask("close"));
  if (contender.effect === "call") {
    const calls = reports.flatMap((report) => report.calls);
    checkCalls(calls, backlog, CALLS_AT_ONCE * workers.length);
  } else {
    const rows = await sql<TotalsRow[]>`select id, sales::int, takings::int, last::int from totals`;
    checkTotals(rows, backlog, contender.ordered && contender.effect === "each");
  }
  const producer = await (await systemOf(contender)).producer(url, contender);
  const unfinished = await producer.unfinished().finally(producer.close);
  assert.equal(unfinished, held?.events ?? 0, "Nothing is left in the queue that should not be");
  return { eventsPerSecond, reports };
}

/** Each drain has processes of its own, which last through the rounds. */
export async function measureDrains({ databases, rounds }: Bench, drains: readonly Drain[]): Promise<Figure[]> {
  const started: SubjectProcess[] = [];
  try {
    const trials = [];
    for (const drain of drains) {
      const template = await fillBacklog(databases, drain);
      const workers = Array.from({ length: drain.processes ?? 1 }, () => new SubjectProcess());
      started.push(...workers);
      const run = async () => (await drainOnce(databases, template, drain, workers)).eventsPerSecond;
      trials.push({ label: drain.contender.label, run });
    }
    return await measure(rounds, "events/s", trials);
  } finally {
    await Promise.all(started.map((worker) => worker[Symbol.asyncDispose]()));
  }
}
