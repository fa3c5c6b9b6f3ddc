import { detached } from "@vicander/runtime";
import type { PendingQuery, Row, Sql, TransactionSql } from "postgres";
import {
  type Aside,
  type AsideEvents,
  type Connection,
  type Connector,
  ignore,
  type Lease,
  type Values,
} from "./connection.js";
import { rememberJsonKeys } from "./json-keys.js";

const TEXT_OID = 25;
/** postgres.js sets `connection` on a query that it has placed, and has no other way to drop one that is silent. */
type Sent = {
  cancel(): unknown;
  connection?: { backend: { pid: number }; lease: { closed: Promise<never> } | null; destroy(): void };
};
type Queryable = Pick<Sql, "unsafe" | "typed">;

/** Typed parameters spare an unprepared statement the round trip that would ask for their types. */
function build(sql: Queryable, text: string, parameters: Values, prepare: boolean): PendingQuery<Row[]> {
  const typed = parameters.map((value) => sql.typed(value, TEXT_OID));
  const options = { prepare, simple: false };
  return sql.unsafe<Row[]>(text, typed, options).transform(false);
}

/**
 * `reserve()` rather than `begin()`, which would spend a round trip on BEGIN alone.
 *
 * A reservation outlives V8's minor collections, and so does whatever it can reach. So its listener is kept apart from
 * the caller's context, and is dropped with the last query, or each collection would copy every recent transaction.
 */
async function lease(pool: Sql, signal: AbortSignal | undefined): Promise<Lease> {
  const sql = await (signal ? pool.reserve().signal(signal) : pool.reserve());
  let latest: Sent | undefined;
  let placed: Sent["connection"];
  let onLost = ignore;
  const connection = () => (placed ??= latest?.connection);
  const track = <Query extends Sent>(query: Query): Query => {
    connection();
    latest = query;
    return query;
  };
  const watch = () => connection()?.lease?.closed.catch(() => onLost());
  // Either setting points to a pooler, which may lose a pipelined statement.
  const pipelines = pool.options.prepare && pool.options.max_pipeline > 1;
  return {
    onLost(listener) {
      onLost = listener;
      detached(watch);
    },
    pid: () => connection()?.backend.pid,
    client: { unsafe: (...given: Parameters<Sql["unsafe"]>) => track(sql.unsafe(...given)) },
    query: (...statement) => track(build(sql, ...statement)),
    script: (text) => track(sql.unsafe(text)),
    begin: (mode) => track(sql.unsafe(`begin ${mode}`)),
    async beginWith(mode, ...statement) {
      // A batch ends in a single Sync, so the server skips the statement if BEGIN fails.
      const begin = build(sql, `begin ${mode}`, [], true);
      const batch = sql.batch([begin, build(sql, ...statement)]);
      // It is a query like any other, though its type is a plain promise.
      const [, rows] = await track(batch as typeof batch & Sent);
      return rows;
    },
    commit: async () => (await sql.unsafe("commit").execute()).command === "COMMIT",
    follow: pipelines ? (text, parameters) => build(sql, text, parameters, true).execute() : undefined,
    rollback: () => sql.unsafe("rollback"),
    interrupt: async () => latest?.cancel(),
    release(clean) {
      // Asked first, since `pid` is still wanted once `latest` has gone.
      const used = connection();
      onLost = ignore;
      if (clean) latest = undefined;
      else used?.destroy();
      // It also closes one that is released in mid-transaction.
      sql.release();
    },
  };
}

export function adopt(transaction: TransactionSql): Connection {
  let sql = transaction;
  return {
    client: { unsafe: (...given: Parameters<Sql["unsafe"]>) => sql.unsafe(...given) },
    query: (...statement) => build(sql, ...statement),
    script: (text) => sql.unsafe(text),
    // postgres.js fails a transaction in which any statement failed, unless that was under one of its own savepoints.
    async savepoint(work) {
      const outer = sql;
      try {
        const { result } = await outer.savepoint(async (inner) => {
          sql = inner;
          return { result: await work() };
        });
        return result;
      } finally {
        sql = outer;
      }
    },
  };
}

async function aside({ options }: Sql, max: number, events?: AsideEvents): Promise<Aside> {
  let postgres: (options: object) => Sql;
  try {
    // In a `try`, and marked, so that an app on another driver can be bundled without this one.
    postgres = (await import(/* webpackIgnore: true */ "postgres")).default;
  } catch (cause) {
    throw new Error("postgres.js could not be imported, to connect outside its pool.", { cause });
  }
  const pool = postgres({
    ...options,
    ...{ max, min: 0, idle_timeout: 1, connect_timeout: 5, unref_sockets: true },
    ...{ fetch_types: false, types: {}, no_subscribe: true, parameters: {} },
    onnotify: (_: string, payload: string) => events?.onNotify(payload),
    onclose: events?.onLost,
  });
  return { lease: (signal) => lease(pool, signal), close: () => void pool.end({ timeout: 5 }).catch(ignore) };
}

export function postgresJsConnector(pool: Sql): Connector {
  rememberJsonKeys(pool);
  return {
    kind: "postgres.js",
    poolSize: pool.options.max,
    waitLimitMs: (pool.options.queue_timeout ?? 0) * 1000,
    idle: () => pool.stats.idle,
    room() {
      const { idle, connections, waiting } = pool.stats;
      return pool.options.max - connections + idle - waiting;
    },
    lease: (signal) => lease(pool, signal),
    aside: (size, events) => aside(pool, size, events),
    // The driver has checked that the transaction is one of postgres.js.
    adopt: (client) => adopt(client as TransactionSql),
  };
}
