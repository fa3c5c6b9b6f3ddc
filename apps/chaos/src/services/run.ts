import { InfrastructureError } from "@vicander/application";
import { testDatabase } from "@vicander/testing/postgres";
import { startNats, startPostgres, startRabbitMq } from "@vicander/tooling/test";
import { countDistinct, sql, sum } from "drizzle-orm";
import type { Options } from "../options.js";
import { Fleet } from "../processes/fleet.js";
import { Random } from "../random.js";
import { follow, type Report, reportOf } from "../report.js";
import { LOOK_MS, waiting } from "../waiting.js";
import { auditArrivals } from "./audit.js";
import { askNats, type FaultKind, faultKindsOn, type Scene, STRIKES } from "./faults.js";
import { arrivals, Count, openShop, openWarehouse, type Service, STREAM, tallies } from "./services.js";

const TALLIES = 200;
/** Few enough that each aggregate has many events under way at once. */
const TALLIES_PER_SHARE = 20;
const SHARE = { least: 200, most: 2500 };
const NO_TIME = { timers: 0, cancelled: 0, misfired: 0, completed: 0, aborted: 0, unsettled: 0, unaccounted: 0 };

/** A query that a fault cuts short is asked again. */
const orNothing = <T>(query: PromiseLike<T>) => Promise.resolve(query).catch(() => undefined);

async function committed({ db }: Service): Promise<number> {
  return Number((await db.select({ total: sum(tallies.count) }).from(tallies))[0]?.total);
}

async function arrived({ db }: Service): Promise<number> {
  return Number((await db.select({ total: countDistinct(sql`(tally, n)`) }).from(arrivals))[0]?.total);
}

async function write({ app }: Service, count: number, random: Random): Promise<void> {
  const first = random.below(TALLIES);
  for (let left = count; left > 0; ) {
    const times = Math.min(left, 1 + random.below(10));
    const name = String((first + random.below(TALLIES_PER_SHARE)) % TALLIES);
    try {
      await app.run(Count, { name, times });
      left -= times;
    } catch (error) {
      if (!(error instanceof InfrastructureError && error.code === "database_unavailable")) throw error;
    }
  }
}

/** Yields each fault once it has been injected, and ends when everything has arrived and every process has left. */
async function* play(scene: Scene, shop: Service, warehouse: Service, options: Options): AsyncGenerator<FaultKind> {
  const { fleet, until } = scene;
  const random = new Random(`${options.seed}/services`);
  const plan = random.dealt(faultKindsOn(options.broker ?? "nats"), options.faults);
  const allReady = () => until("the processes to start", () => fleet.members().every(({ ready }) => ready));
  // RabbitMQ routes nothing until the inboxes have bound their queues.
  for (const role of ["inbox", "relay"] as const) {
    for (const each of [role, role]) fleet.start(each);
    await allReady();
  }

  for (let written = 0; written < options.events || plan.length > 0; ) {
    const evenShare = Math.ceil((options.events - written) / Math.max(plan.length, 1));
    const share = Math.min(Math.max(evenShare, SHARE.least), SHARE.most);
    const fault = evenShare <= SHARE.most ? plan.shift() : undefined;
    const before = await until("the warehouse to answer", async () =>
      orNothing(arrived(warehouse).then((n) => ({ n }))),
    );
    const writing = write(shop, share, new Random(`${options.seed}/${written}`));
    written += share;
    const strike = async (kind: FaultKind) => {
      await until("messages to flow", async () => Number(await orNothing(arrived(warehouse))) > before.n);
      await STRIKES[kind](scene, random);
    };
    await Promise.all([until("the shop's commands", () => writing.then(() => true)), fault && strike(fault)]);
    if (fault) yield fault;
    await allReady();
    await scene.caughtUp();
  }

  for (const [role, { outbox }] of [
    ["relay", shop],
    ["inbox", warehouse],
  ] as const) {
    const isIdle = async () => (await orNothing(outbox.stats()))?.handlers.every(({ pending }) => pending === 0);
    await until(`every ${role} to finish`, isIdle, LOOK_MS);
    fleet.order(fleet.members(role), { kind: "stop" });
    await until(`every ${role} to exit`, () => fleet.members(role).length === 0);
  }
}

/** One whole run of two services, on servers of its own. Aborting `ending` cuts it short, and what was done is audited. */
export async function runServices(
  options: Options,
  ending: AbortController,
  log: (line: string) => void,
): Promise<Report> {
  const { broker: kind = "nats", sabotage } = options;
  const until = waiting(ending.signal);
  await using server = await startPostgres();
  await using broker = kind === "nats" ? await startNats({ nodes: 3 }) : await startRabbitMq();
  if (kind === "nats") {
    const stream = { name: STREAM, subjects: [`${STREAM}.>`], num_replicas: 3 };
    await until("the stream to be made", () => askNats(broker, ({ streams }) => streams.add(stream)), LOOK_MS);
  }
  await using shopDatabase = await testDatabase({ url: server.url, tables: [tallies] });
  await using warehouseDatabase = await testDatabase({ url: server.url, tables: [tallies, arrivals] });
  const [shopUrl, warehouseUrl] = [String(shopDatabase.url), String(warehouseDatabase.url)];
  const setup = { shopUrl, warehouseUrl, broker: kind, brokerUrls: broker.urls, sabotage };
  await using shop = openShop(setup);
  await using warehouse = openWarehouse(setup);

  async function caughtUp(): Promise<unknown> {
    const { total } = await until("the shop to answer", () => orNothing(committed(shop).then((n) => ({ total: n }))));
    // What is sabotaged to be lost never arrives.
    const awaited = sabotage === "lose" ? total * 0.8 : total;
    return until(
      `${total} events to arrive`,
      async () => Number(await orNothing(arrived(warehouse))) >= awaited,
      LOOK_MS,
    );
  }

  const fleet = new Fleet(setup, (error) => ending.abort(error));
  const faults = play({ broker, server, fleet, until, caughtUp }, shop, warehouse, options);
  const played = await follow(options, faultKindsOn(kind), faults, log).finally(() => fleet[Symbol.asyncDispose]());
  const counts = auditArrivals(
    await shop.db.select().from(tallies),
    await warehouse.db.select().from(arrivals).orderBy(arrivals.id),
  );
  return reportOf(played, { ...counts, repeated: fleet.repeats, ...NO_TIME });
}
