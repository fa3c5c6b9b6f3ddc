import type { Outbox } from "@vicander/outbox";
import { testDatabase } from "@vicander/testing/postgres";
import { sql } from "drizzle-orm";
import { alarms, rings } from "./app/alarms.js";
import { CreateCounter } from "./app/counter.js";
import { openApp } from "./app/open-app.js";
import { commits, committedEvents, counters, DRAW_TICKETS, effects } from "./app/tables.js";
import { checkouts, LANES, OpenPile, piles, purchases } from "./app/trade.js";
import { audit, gather } from "./audit.js";
import { auditTime, gatherTime } from "./audit-time.js";
import { Cluster } from "./cluster.js";
import { FAULT_KINDS, type FaultKind, inject, planFaults, type Scene } from "./faults.js";
import type { Options } from "./options.js";
import { Fleet, type Role } from "./processes/fleet.js";
import { follow, type Report, reportOf } from "./report.js";
import { LOOK_MS, waiting } from "./waiting.js";

const ROLES: readonly Role[] = ["worker", "worker", "worker", "writer", "writer"];
const COUNTERS = 200;
/** Each fault gets a share of the events. A large run is written in more shares, so that no wait is long. */
const SHARE = { least: 100, most: 2500 };

/** A save and a publisher of one aggregate then share no lock, and can commit against the order of their positions. */
const IGNORE_STREAM_LOCKS = `
  create function no_lock() returns trigger language plpgsql as $$ begin return null; end $$;
  create trigger no_lock before insert on vicander.stream_locks for each row execute function no_lock()`;

/** The same in every run, since the handlers' planned failures depend on it. */
const counterId = (number: number) => `00000000-0000-7000-8000-${String(number).padStart(12, "0")}`;

/** In one snapshot, since a timer becomes a delivery and a delivery may set a timer. Retention's timers are days away. */
const WORK_LEFT = sql`select from vicander.timers where due_at < now() + interval '1 h' union all select from vicander.deliveries limit 1`;

async function backlogOf(outbox: Outbox): Promise<number> {
  const { handlers } = await outbox.stats();
  return Math.max(...handlers.map(({ pending, deadLetters }) => pending + deadLetters));
}

/** Yields each fault once it has been injected, and ends when everything is delivered and every process has left. */
async function* play(scene: Scene, { events, faults, seed }: Options): AsyncGenerator<FaultKind> {
  const { db, fleet, until, backlog } = scene;
  const allReady = () => until("the processes to start", () => fleet.members().every(({ ready }) => ready));
  const plan = planFaults(seed, faults);
  for (const role of ROLES) fleet.start(role);
  await allReady();

  for (let committed = 0; committed < events || plan.length > 0; committed = await committedEvents(db)) {
    const evenShare = Math.ceil((events - committed) / Math.max(plan.length, 1));
    const share = Math.min(Math.max(evenShare, SHARE.least), SHARE.most);
    const total = committed + share;
    const fault = evenShare <= SHARE.most ? plan.shift() : undefined;
    if (fault) {
      await inject(scene, fault, share, total);
      yield fault.kind;
      await allReady();
    }
    fleet.order(fleet.members("writer"), { kind: "write", total });
    await until(`${total} events to be committed`, async () => (await committedEvents(db)) >= total, LOOK_MS);
    await until("the backlog to shrink", async () => (await backlog()) <= SHARE.most, LOOK_MS);
  }

  const stop = (role: Role) => {
    fleet.order(fleet.members(role), { kind: "stop" });
    return until(`every ${role} to exit`, () => fleet.members(role).length === 0);
  };
  await stop("writer");
  await until("the last deliveries", async () => Object(await db.execute(WORK_LEFT)).length === 0, LOOK_MS);
  await stop("worker");
}

/** One whole run, on a server of its own. Aborting `ending` cuts it short, and what was done so far is audited. */
export async function run(options: Options, ending: AbortController, log: (line: string) => void): Promise<Report> {
  const { seed, sabotage } = options;
  const tables = [counters, commits, effects, alarms, rings, piles, purchases, checkouts];
  await using cluster = await Cluster.start();
  await using database = await testDatabase({ url: cluster.auditsNetwork.url, tables });
  await database.db.execute(sql.raw(DRAW_TICKETS));
  if (sabotage === "unlock") await database.db.execute(sql.raw(IGNORE_STREAM_LOCKS));
  const setup = { url: String(database.url), seed, sabotage };
  await using own = openApp({ ...setup, name: "audit" });
  const { app, db, outbox } = own;
  for (let made = 0; made < COUNTERS; made++) await app.run(CreateCounter, { id: counterId(made) });
  for (let lane = 0; lane < LANES; lane++)
    for (const kind of ["shelf", "wallet"]) await app.run(OpenPile, { name: `${kind} ${lane}` });

  const url = Object.assign(new URL(setup.url), { host: new URL(cluster.network.url).host }).href;
  const fleet = new Fleet({ ...setup, url }, (error) => ending.abort(error));
  const scene = { cluster, db, fleet, until: waiting(ending.signal), backlog: () => backlogOf(outbox) };
  const played = await follow(options, FAULT_KINDS, play(scene, options), log).finally(() =>
    fleet[Symbol.asyncDispose](),
  );
  return reportOf(played, { ...audit(await gather(db, fleet.acknowledged)), ...auditTime(await gatherTime(db)) });
}
