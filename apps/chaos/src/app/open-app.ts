import { type App, createApp, type Logger, provide } from "@vicander/application";
import { createOutbox, type Outbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Sabotage } from "../options.js";
import { Ring } from "./alarms.js";
import { Commits } from "./counter.js";
import { type HandlerSetup, handlers, Session } from "./handlers.js";
import { counters, recordCommit } from "./tables.js";
import { Buyer, Checkout, checkouts, piles } from "./trade.js";

export interface Setup {
  readonly url: string;
  /** Also the `application_name` of its connections. */
  readonly name: string;
  readonly seed: number;
  readonly sabotage: Sabotage | undefined;
}

export interface OpenApp extends AsyncDisposable {
  readonly db: Database;
  readonly outbox: Outbox;
  readonly app: App<Database, "Counter" | "Pile" | "checkout" | "Session" | "Commits">;
}

/** Short, so that a run waits seconds for what takes a minute with the defaults. */
export const TIMING = { leaseMs: 1500, timeoutMs: 4000, pollIntervalMs: 200, backoffMs: () => 50 };
const DISCARDING = { maxRetries: 0, deadLetters: { policy: () => "discard" as const } };

const silent: Logger = { debug() {}, info() {}, warn() {}, error() {} };

export const logging = (): { logger?: Logger } => (process.env.LOG ? {} : { logger: silent });

export function openApp(setup: Setup, midway: HandlerSetup["midway"] = () => undefined): OpenApp {
  const { url, name, seed, sabotage } = setup;
  const connect = () => drizzle(postgres(url, { max: 10, connection: { application_name: name }, onnotice() {} }));
  const [db, pool] = [connect(), connect()];
  const outbox = createOutbox({ db, ...TIMING, ...(sabotage === "lose" && DISCARDING) });
  const app = createApp({
    store: postgresStore(db, { tables: [counters, piles, checkouts], outbox }),
    handlers: [...handlers({ seed, sabotage, pool, midway }), Ring, Buyer, Checkout],
    adapters: [
      provide(Session, (session: Database) => session),
      provide(Commits, (tx: Database) => (counter, hasNote) => recordCommit(tx, counter, hasNote)),
    ],
    ...logging(),
  });
  return {
    db,
    outbox,
    app,
    async [Symbol.asyncDispose]() {
      await app.stop();
      await Promise.all([db, pool].map(({ $client }) => $client.end({ timeout: 5 })));
    },
  };
}
