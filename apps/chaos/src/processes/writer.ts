import { setTimeout as pause } from "node:timers/promises";
import { query, VicanderError } from "@vicander/application";
import { CancelAlarm, SetAlarm } from "../app/alarms.js";
import { Count, Note, ROLLED_BACK } from "../app/counter.js";
import { Session } from "../app/handlers.js";
import { openApp } from "../app/open-app.js";
import { committedEvents, counters } from "../app/tables.js";
import { LANES, PAYMENT_TIMEOUT_MS, Purchase } from "../app/trade.js";
import { Random } from "../random.js";
import { obey, ownSetup, tell } from "./messages.js";

const MAX_TIMER_MS = 2 * PAYMENT_TIMEOUT_MS;
const HOT_COUNTERS = 8;
const IDLE_MS = 20;
const EXPECTED_CODES = ["stale_aggregate", "database_unavailable"];

/** Through the app, which gives up on a connection that has gone silent. */
const Committed = query("Committed", {
  description: "How many counts have been committed",
  input: {},
  uses: { session: Session },
  transaction: false,
  execute: (_, { session }) => committedEvents(session),
});

const setup = ownSetup();
await using opened = openApp(setup);
const { app, db } = opened;
const ids = (await db.select({ id: counters.id }).from(counters).orderBy(counters.id)).map(({ id }) => id);
let wanted = 0;
let committed = 0;
let stopping = false;

async function count(random: Random): Promise<void> {
  // A third of the commands go to a few counters, where they race.
  const id = random.pick(random.next() < 1 / 3 ? ids.slice(0, HOT_COUNTERS) : ids);
  const times = 1 + random.below(5);
  const lingerMs = random.next() < 0.02 ? 1 + random.below(100) : 0;
  const to = await app.run(Count, { id, times, lingerMs, fail: random.next() < 0.02 });
  tell({ kind: "acknowledged", counter: id, from: to - times + 1, to });
}

/** It lingers, so that a count of the same counter tries to commit in between. */
function note(random: Random): Promise<void> {
  return app.run(Note, { id: random.pick(ids.slice(0, HOT_COUNTERS)), lingerMs: random.below(150) });
}

/** A third are cancelled, some of them just as they come due. */
async function setAlarm(random: Random): Promise<void> {
  const alarm = { id: crypto.randomUUID(), counter: random.pick(ids.slice(0, 2 * HOT_COUNTERS)) };
  const afterMs = random.below(random.next() < 0.5 ? 100 : MAX_TIMER_MS);
  await app.run(SetAlarm, { ...alarm, afterMs, fail: random.next() < 0.05 });
  await pause(random.below(100));
  if (random.next() < 1 / 3) await app.run(CancelAlarm, alarm);
}

/** Payments come before the saga has started, in time, around the timeout, after it and never. */
async function purchase(random: Random): Promise<void> {
  const paysAfterMs = random.pick([0, 0, random.below(MAX_TIMER_MS), PAYMENT_TIMEOUT_MS + random.below(100), null]);
  const order = { id: crypto.randomUUID(), lane: random.below(LANES), amount: 1 + random.below(9) };
  await app.run(Purchase, { ...order, undeliverable: random.next() < 0.2, paysAfterMs });
  await pause(random.below(400));
}

/** A sabotage is aimed at the counters, and one of them would keep every timer from firing. */
const CLIENTS = [count, count, count, count, note, ...(setup.sabotage ? [] : [setAlarm, purchase])];

async function write(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (error instanceof Error && error.message === ROLLED_BACK) return;
    if (!(error instanceof VicanderError && EXPECTED_CODES.includes(error.code))) throw error;
    await pause(IDLE_MS);
  }
}

async function client(work: (random: Random) => Promise<void>, number: number): Promise<void> {
  const random = new Random(`${setup.seed}/${setup.name}/${number}`);
  while (!stopping) {
    if (committed < wanted) committed = await app.run(Committed, {}).catch(() => committed);
    await (committed < wanted ? write(work(random)) : pause(IDLE_MS));
  }
}

const clients = Promise.all(CLIENTS.map(client));
await obey((order) => {
  if (order.kind === "write") wanted = order.total;
});
stopping = true;
await clients;
