import type { PendingQuery, Row, Sql, TransactionSql } from "postgres";
import type { Connection, Connector, Lease, Values } from "./connection.js";

const TEXT_OID = 25;
type Queryable = Pick<Sql, "unsafe" | "typed">;

/** Typed parameters spare an unprepared statement the round trip that would ask for their types. */
function build(sql: Queryable, text: string, parameters: Values, prepare: boolean): PendingQuery<Row[]> {
  const typed = parameters.map((value) => sql.typed(value, TEXT_OID));
  const options = { prepare, simple: false };
  return sql.unsafe<Row[]>(text, typed, options).transform(false);
}

/** `reserve()` rather than `begin()`, which would spend a round trip on BEGIN alone. */
async function lease(pool: Sql, signal: AbortSignal | undefined): Promise<Lease> {
  const sql = await (signal ? pool.reserve().signal(signal) : pool.reserve());
  let latest: { cancel(): unknown } | undefined;
  const track = <Query extends { cancel(): unknown }>(query: Query): Query => {
    latest = query;
    return query;
  };
  let following: Promise<unknown> | undefined;
  const follow = (text: string, parameters: Values) => {
    const sent = build(sql, text, parameters, true).execute();
    following = Promise.allSettled([following, sent]);
    return sent;
  };
  // Either setting points to a pooler, which may lose a pipelined statement.
  const pipelines = pool.options.prepare && pool.options.max_pipeline > 1;
  return {
    client: { unsafe: (...given: Parameters<Sql["unsafe"]>) => track(sql.unsafe(...given)) },
    query: (...statement) => track(build(sql, ...statement)),
    script: (text) => track(sql.unsafe(text)),
    begin: (mode) => track(sql.unsafe(`begin ${mode}`)),
    async beginWith(mode, ...statement) {
      // A batch ends in a single Sync, so the server skips the statement if BEGIN fails.
      const begin = build(sql, `begin ${mode}`, [], true);
      const [, rows] = await sql.batch([begin, track(build(sql, ...statement))]);
      return rows;
    },
    commit: async () => (await sql.unsafe("commit").execute()).command === "COMMIT",
    follow: pipelines ? follow : undefined,
    rollback: () => sql.unsafe("rollback"),
    // postgres.js closes the connection itself if the server does not answer within `cancel_timeout`.
    interrupt: async () => latest?.cancel(),
    // It also closes one that is released in mid-transaction.
    release: () => (following ? void following.then(() => sql.release()) : sql.release()),
  };
}

function adopt(transaction: TransactionSql): Connection {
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

export function postgresJsConnector(pool: Sql): Connector {
  return {
    kind: "postgres.js",
    poolSize: pool.options.max,
    query: (...statement) => build(pool, ...statement),
    script: (text) => pool.unsafe(text),
    lease: (signal) => lease(pool, signal),
    // The driver has checked that the transaction is one of postgres.js.
    adopt: (client) => adopt(client as TransactionSql),
    // Once it has listened, postgres.js reconnects by itself.
    listen: async (channel, onNotify) => (await pool.listen(channel, onNotify)).unlisten,
  };
}
