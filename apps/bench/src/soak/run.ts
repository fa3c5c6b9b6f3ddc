import { setTimeout as pause } from "node:timers/promises";
import { startPostgres } from "@vicander/tooling/test";
import { clockMs } from "../harness/clock.js";
import { Databases } from "../harness/databases.js";
import { untilCounted } from "../harness/draining.js";
import { SubjectProcess } from "../harness/subject-process.js";
import { openBusyShop, settlement, tablesOf } from "../workload/busy-shop.js";
import { type Sample, type Sampled, sampler } from "./sampling.js";

export interface Soaked {
  readonly commandsPerSecond: number;
  readonly keepMs: number;
  readonly commands: number;
  /** What is wrong with the effects. */
  readonly faults: readonly string[];
  readonly samples: readonly Sample[];
}

const COMMANDS_PER_SECOND = 50;
const SAMPLES = 120;

async function audit({ sql, outbox }: Sampled, commands: number): Promise<string[]> {
  const [found] = await sql`select sum(sold)::int as sold, count(*) filter (
      where (sold, sold, sold, sold) is distinct from (totals.sales, totals.last, counts.sales, counts.reminders))::int as wrong,
      (select count(*)::int from settlements) as sagas
    from (select id, (items -> -1 ->> 'quantity')::int as sold from orders) orders
      left join totals using (id) left join counts using (id)`;
  const { handlers } = await outbox.stats();
  return [
    found?.sold !== commands && `${commands} commands sold ${found?.sold} items.`,
    found?.wrong !== 0 && `${found?.wrong} orders' sales or timers were not handled once each and in order.`,
    found?.sagas !== commands && `${commands} commands started ${found?.sagas} sagas.`,
    ...handlers.map(
      ({ name, deadLetters, rejections }) => deadLetters + rejections > 0 && `${name} failed or refused.`,
    ),
  ].filter((fault) => fault !== false);
}

export async function soak(minutes: number, onSample: (sample: Sample) => void): Promise<Soaked> {
  // A tenth of the run, so that pruning and then vacuum have settled within its first third.
  const keepMs = Math.round(minutes * 6000);
  await using server = await startPostgres({ fsync: "on" });
  await using databases = new Databases(server.url);
  await using database = databases.open(await databases.template(tablesOf(settlement(keepMs))));
  const { url, sql } = database;
  const { outbox, close } = openBusyShop(url, keepMs);
  await using _observer = { [Symbol.asyncDispose]: close };
  await using worker = new SubjectProcess();
  await using writer = new SubjectProcess();
  await worker.ask("joinSoak", { url, keepMs });
  await writer.ask("joinSoak", { url, keepMs, commandsPerSecond: COMMANDS_PER_SECOND });

  const sampled = { sql, outbox, worker, writer };
  const [takeSample, started] = [sampler(sampled), clockMs()];
  const samples: Sample[] = [];
  const count = Math.min(SAMPLES, Math.floor(minutes * 30));
  while (samples.length < count) {
    const minute = (minutes * (samples.length + 1)) / count;
    await pause(Math.max(0, started + minute * 60_000 - clockMs()));
    const sample = await takeSample(minute);
    samples.push(sample);
    onSample(sample);
  }

  const commands = await writer.ask("leaveSoak");
  const countEffects = async () => {
    const [row] = await sql`select (select sum(sales) from totals) + (select sum(sales + reminders) from counts)
      + (select count(*) from settlements where status = 'completed') as effects`;
    return Number(row?.effects);
  };
  const stalls = await untilCounted(4 * commands, countEffects).then(
    () => [],
    (error) => [String(error)],
  );
  await worker.ask("leaveSoak");
  const faults = [...stalls, ...(await audit(sampled, commands))];
  return { commandsPerSecond: COMMANDS_PER_SECOND, keepMs, commands, faults, samples };
}
