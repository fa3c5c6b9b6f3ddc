import { command, createApp } from "@vicander/application";
import { type Repository, repository } from "@vicander/model";
import { type Database, postgresStore, table } from "@vicander/postgres";
import { memoryStore } from "@vicander/testing";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { drizzle as onPostgresJs } from "drizzle-orm/postgres-js";
import { afterAll, beforeAll, describe } from "vitest";

// biome-ignore lint/suspicious/noExplicitAny: one test works on several releases of a model, each a class of its own
export type Loose = any;

/** Runs a command of one release of the code. */
export type Node = <T>(work: (repository: Repository<Loose, never>) => Promise<T>) => Promise<T>;

export interface Cluster {
  node(aggregate: Loose): Node;
  rows(text: string): Promise<Record<string, Loose>[]>;
}

function nodeOn(storeOf: (port: Loose) => Loose, aggregate: Loose): Node {
  const port = repository<Loose>(aggregate);
  const app = createApp({ store: storeOf(port) });
  return (work) =>
    app.run(
      command("Work", { description: "Work", input: {}, uses: { port }, execute: (_, uses) => work(uses.port) }),
      {},
    );
}

/** A memory store serves one app, so this one reads its rows as whichever node is running would. */
function memoryCluster(newest: Loose): Cluster {
  let running = repository<Loose>(newest)["~binding"].stored as Loose;
  const stored = { ...running, restore: (...row: unknown[]) => running.restore(...row) };
  const engine = memoryStore([{ "~binding": { stored } } as Loose])["~engine"];
  return {
    node: (aggregate) =>
      nodeOn((port) => {
        const own = port["~binding"].stored;
        const aggregates = (name: string) => {
          running = own;
          return engine.aggregates(name);
        };
        return { "~engine": { ...engine, definitions: [own], deliveryFor: undefined, aggregates } };
      }, aggregate),
    rows: () => Promise.reject(new Error("The memory store runs no SQL")),
  };
}

/** Declares `suite` on each driver, where the table `things` is that of `newest`. */
export function onEachDriver(newest: Loose, suite: (cluster: Cluster) => void) {
  const connectors = { "postgres.js": onPostgresJs, "node-postgres": onNodePostgres, PGlite: undefined };
  for (const [name, connect] of Object.entries(connectors)) {
    describe.runIf(!connect || available.postgres)(`on ${name}`, () => {
      let db: Database;
      let close: () => Promise<unknown>;
      beforeAll(async () => {
        const tables = [table("things", repository<Loose>(newest))];
        const database = await testDatabase({ tables, ...(!connect && { url: null }) });
        const own = (connect as Loose)?.(database.url);
        db = own ?? database.db;
        close = () => Promise.resolve(own?.$client.end()).finally(database.close);
      });
      afterAll(() => close?.());
      suite({
        node: (aggregate) => nodeOn((port) => postgresStore(db, { tables: [table("things", port)] }), aggregate),
        async rows(text) {
          const result: Loose = await db.execute(sql.raw(text));
          return [...(result.rows ?? result)];
        },
      });
    });
  }
}

export function onEachStore(newest: Loose, suite: (cluster: Cluster) => void) {
  describe("on the memory store", () => suite(memoryCluster(newest)));
  onEachDriver(newest, suite);
}
