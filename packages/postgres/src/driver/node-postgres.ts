import { createHash } from "node:crypto";
import type { Client, ClientConfig, Pool, PoolClient } from "pg";
import { quoteIdentifier } from "../identifiers.js";
import { type Connection, type Connector, ignore, type Lease } from "./connection.js";

// node-postgres sets these members, and its types leave them out.
type Backend = PoolClient & Pick<Client, "host" | "port"> & { processID: number; secretKey: number };
type FullClient = Client & { cancel(target: object, query: null): void };
type FullPool = Pool & { Client: new (config: ClientConfig) => FullClient; options: { prepare?: boolean } };

/** node-postgres never closes a prepared statement, so their number needs a limit. */
const MAX_PREPARED = 1000;
const CANCEL_TIMEOUT_MS = 2000;

const statementNames = new Map<string, string>();
const preparable = new WeakMap<PoolClient, boolean>();

function nameOf(text: string): string | undefined {
  if (!statementNames.has(text) && statementNames.size < MAX_PREPARED) {
    statementNames.set(text, `vicander_${createHash("sha256").update(text).digest("hex").slice(0, 32)}`);
  }
  return statementNames.get(text);
}

function connectionOf(client: PoolClient): Connection {
  return {
    client,
    async query(text, parameters, prepare) {
      const name = prepare && preparable.get(client) ? nameOf(text) : undefined;
      return (await client.query({ text, values: [...parameters], ...(name && { name }) })).rows;
    },
    script: (text) => client.query(text),
  };
}

/** A pooler announces a process id of its own making, and may lose prepared statements between transactions. */
async function reachesServerDirectly(client: Backend): Promise<boolean> {
  const { rows } = await client.query("select pg_backend_pid() as pid");
  return rows[0].pid === client.processID;
}

/** Closing the socket is not enough: a server that is waiting for a lock would not notice, and would keep its own. */
function requestCancel(pool: FullPool, { host, port, processID, secretKey }: Backend): Promise<unknown> {
  const messenger = new pool.Client({ host, port, ssl: false, sslnegotiation: "postgres" });
  const { connection } = messenger;
  const timer = setTimeout(() => connection.stream.destroy(), CANCEL_TIMEOUT_MS);
  // `cancel` compares its second argument with `activeQuery`, which a real client gives only with a deprecation warning.
  messenger.cancel({ processID, secretKey, activeQuery: null }, null);
  return new Promise((resolve) => connection.on("error", ignore).once("end", resolve)).finally(() =>
    clearTimeout(timer),
  );
}

async function lease(pool: FullPool): Promise<Lease> {
  const client = (await pool.connect()) as Backend;
  let released = false;
  const release = (clean: boolean) => {
    if (released) return;
    released = true;
    client.off("error", discard).release(!clean);
  };
  // Without a listener, a lost connection would end the process. Its place in the pool is freed at once.
  const discard = () => release(false);
  client.on("error", discard);
  try {
    if (!preparable.has(client)) {
      preparable.set(client, pool.options.prepare !== false && (await reachesServerDirectly(client)));
    }
  } catch (error) {
    discard();
    throw error;
  }
  return {
    ...connectionOf(client),
    begin: (mode) => client.query(`begin ${mode}`),
    commit: async () => (await client.query("commit")).command === "COMMIT",
    rollback: () => client.query("rollback"),
    // Never reused, since a late cancel request could hit the next statement.
    interrupt: () => requestCancel(pool, client).finally(discard),
    release,
  };
}

export function nodePostgresConnector(given: Pool): Connector {
  const pool = given as FullPool;
  // The pool replaces an idle connection that was lost, but ends the process if nothing listens for the news.
  pool.on("error", ignore);
  const once = async <T>(work: (connection: Connection) => Promise<T>): Promise<T> => {
    const leased = await lease(pool);
    let clean = false;
    try {
      const result = await work(leased);
      clean = true;
      return result;
    } finally {
      leased.release(clean);
    }
  };
  return {
    kind: "node-postgres",
    poolSize: pool.options.max,
    query: (...statement) => once((connection) => connection.query(...statement)),
    script: (text) => once(async (connection) => connection.script?.(text)),
    lease: () => lease(pool),
    // The driver has checked that the transaction is one of node-postgres.
    adopt: (client) => connectionOf(client as PoolClient),
    async listen(channel, onNotify, onLost) {
      const client = new pool.Client(pool.options);
      client.on("error", ignore).on("notification", ({ payload = "" }) => onNotify(payload));
      try {
        await client.connect();
        await client.query(`listen ${quoteIdentifier(channel)}`);
      } catch (error) {
        await client.end();
        throw error;
      }
      client.once("end", onLost);
      return () => client.end();
    },
  };
}
