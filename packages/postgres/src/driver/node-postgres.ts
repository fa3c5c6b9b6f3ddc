import { createHash } from "node:crypto";
import type { Client, ClientConfig, Pool, PoolClient } from "pg";
import { type Aside, type AsideEvents, type Connector, ignore, type Lease } from "./connection.js";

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

function connectionOf(pool: FullPool, client: Backend): Pick<Lease, "client" | "query" | "script"> {
  return {
    client,
    async query(text, parameters, prepare) {
      if (prepare && !preparable.has(client)) {
        preparable.set(client, pool.options.prepare !== false && (await reachesServerDirectly(client)));
      }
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
  let cancelled = false;
  let onLost = ignore;
  const release = (clean: boolean) => {
    if (released) return;
    released = true;
    // After a cancel request it is never reused, since a late one could hit the next statement.
    client.off("error", lose).release(!clean || cancelled);
    // The pool only asks it to close, and would wait for a silent network to agree.
    if (!clean) client.connection?.stream.destroy();
  };
  // Without a listener, a lost connection would end the process. Its place in the pool is freed at once.
  const lose = () => {
    release(false);
    onLost();
  };
  client.on("error", lose);
  // Other code left it inside a transaction, which our COMMIT would store. Early releases of pg 8 cannot tell.
  if (/[TE]/.test(client.getTransactionStatus?.() ?? "")) {
    release(false);
    return lease(pool);
  }
  return {
    ...connectionOf(pool, client),
    pid: () => client.processID,
    onLost(listener) {
      onLost = listener;
    },
    begin: (mode) => client.query(`begin ${mode}`),
    commit: async () => (await client.query("commit")).command === "COMMIT",
    rollback: () => client.query("rollback"),
    interrupt() {
      cancelled = true;
      return requestCancel(pool, client);
    },
    release,
  };
}

async function aside(original: FullPool, max: number, events?: AsideEvents): Promise<Aside> {
  const { options } = original;
  const pool: FullPool = Reflect.construct(original.constructor, [
    {
      ...options,
      // The pool hides it from a spread.
      ...("password" in options && { password: options.password }),
      ...{ max, min: 0, idleTimeoutMillis: 1000, connectionTimeoutMillis: 5000, allowExitOnIdle: true },
    },
  ]);
  // This is where users set a role or a search path.
  pool.on("connect", (client) => original.emit("connect", client)).on("error", ignore);
  if (events) {
    pool.on("connect", (client) => client.on("notification", ({ payload = "" }) => events.onNotify(payload)));
    pool.on("remove", events.onLost);
  }
  return { lease: () => lease(pool), close: () => void pool.end().catch(ignore) };
}

export function nodePostgresConnector(given: Pool): Connector {
  const pool = given as FullPool;
  // The pool replaces an idle connection that was lost, but ends the process if nothing listens for the news.
  pool.on("error", ignore);
  return {
    kind: "node-postgres",
    poolSize: pool.options.max,
    waitLimitMs: pool.options.connectionTimeoutMillis,
    idle: () => pool.idleCount,
    room: () => pool.options.max - pool.totalCount + pool.idleCount - pool.waitingCount,
    lease: () => lease(pool),
    aside: (size, events) => aside(pool, size, events),
    // The driver has checked that the transaction is one of node-postgres.
    adopt: (client) => connectionOf(pool, client as Backend),
  };
}
