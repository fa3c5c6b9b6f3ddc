import { setTimeout as pause } from "node:timers/promises";
import { VicanderError } from "@vicander/application";
import { Count, ROLLED_BACK } from "../app/counter.js";
import { openApp } from "../app/open-app.js";
import { committedEvents, counters } from "../app/tables.js";
import { Random } from "../random.js";
import { obey, ownSetup, tell } from "./messages.js";

const CLIENTS = 4;
const IDLE_MS = 20;
const EXPECTED_CODES = ["stale_aggregate", "database_unavailable"];

const setup = ownSetup();
await using opened = openApp(setup);
const { app, db } = opened;
const ids = (await db.select({ id: counters.id }).from(counters).orderBy(counters.id)).map(({ id }) => id);
let wanted = 0;
let committed = 0;
let stopping = false;

async function write(random: Random): Promise<void> {
  // A third of the commands go to a few counters, where they race.
  const id = random.pick(random.next() < 1 / 3 ? ids.slice(0, 8) : ids);
  const times = 1 + random.below(5);
  const lingerMs = random.next() < 0.02 ? 1 + random.below(100) : 0;
  try {
    const to = await app.run(Count, { id, times, lingerMs, fail: random.next() < 0.02 });
    tell({ kind: "acknowledged", counter: id, from: to - times + 1, to });
  } catch (error) {
    if (error instanceof Error && error.message === ROLLED_BACK) return;
    if (!(error instanceof VicanderError && EXPECTED_CODES.includes(error.code))) throw error;
    await pause(IDLE_MS);
  }
}

async function client(number: number): Promise<void> {
  const random = new Random(`${setup.seed}/${setup.name}/${number}`);
  while (!stopping) {
    if (committed < wanted) committed = await committedEvents(db).catch(() => committed);
    await (committed < wanted ? write(random) : pause(IDLE_MS));
  }
}

const clients = Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)));
await obey((order) => {
  if (order.kind === "write") wanted = order.total;
});
stopping = true;
await clients;
