import { setTimeout as pause } from "node:timers/promises";
import { query, VicanderError } from "@vicander/application";
import { Count, Note, ROLLED_BACK } from "../app/counter.js";
import { Session } from "../app/handlers.js";
import { openApp } from "../app/open-app.js";
import { committedEvents, counters } from "../app/tables.js";
import { Random } from "../random.js";
import { obey, ownSetup, tell } from "./messages.js";

/** The last of them publishes notes, and the others count. */
const CLIENTS = 5;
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

async function write(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (error instanceof Error && error.message === ROLLED_BACK) return;
    if (!(error instanceof VicanderError && EXPECTED_CODES.includes(error.code))) throw error;
    await pause(IDLE_MS);
  }
}

async function client(number: number): Promise<void> {
  const random = new Random(`${setup.seed}/${setup.name}/${number}`);
  while (!stopping) {
    if (committed < wanted) committed = await app.run(Committed, {}).catch(() => committed);
    await (committed < wanted ? write(number === CLIENTS - 1 ? note(random) : count(random)) : pause(IDLE_MS));
  }
}

const clients = Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)));
await obey((order) => {
  if (order.kind === "write") wanted = order.total;
});
stopping = true;
await clients;
