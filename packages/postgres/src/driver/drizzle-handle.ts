import type { RelationalSchemaConfig, TablesRelationalConfig } from "drizzle-orm";
import {
  PgDatabase,
  type PgDialect,
  type PgQueryResultHKT,
  type PgSession,
  PgTransaction,
  type PgTransactionConfig,
} from "drizzle-orm/pg-core";
import type { Database } from "./driver.js";

/** The members that the sessions of all three drivers have, and that their common type hides. */
export type NativeSession = PgSession & {
  readonly client: object;
  readonly dialect: PgDialect;
  readonly schema: RelationalSchemaConfig<TablesRelationalConfig> | undefined;
};

/** How a handle's statements and transactions are run. */
export interface Route {
  readonly client: unknown;
  run<T>(text: string, execute: () => Promise<T>, onlyReads: boolean): Promise<T>;
  transaction<T>(work: (handle: Database) => Promise<T>, config?: PgTransactionConfig): Promise<T>;
}

export function sessionOf(db: unknown): NativeSession | undefined {
  return Object(db)._?.session;
}

/** The user's own session, so with its schema, casing, logger and result shapes, on another route. */
function reroute(native: NativeSession, route: Route): NativeSession {
  const prepareQuery = (...[query, ...rest]: Parameters<PgSession["prepareQuery"]>) => {
    const prepared = native.prepareQuery.call(session, query, ...rest);
    // Raw SQL may call a function that writes, so only the query builder's selects count.
    const onlyReads = rest[4]?.type === "select" && !/ for (update|share|no key|key share)/.test(query.sql);
    for (const method of ["execute", "all"]) {
      const execute = Reflect.get(prepared, method).bind(prepared);
      Reflect.set(prepared, method, (...given: unknown[]) => route.run(query.sql, () => execute(...given), onlyReads));
    }
    return prepared;
  };
  const session: NativeSession = Object.assign(Object.create(native), {
    client: route.client,
    transaction: route.transaction,
    prepareQuery,
  });
  return session;
}

class TransactionHandle extends PgTransaction<PgQueryResultHKT, Record<string, unknown>, TablesRelationalConfig> {
  override transaction<T>(work: (transaction: this) => Promise<T>): Promise<T> {
    return this._.session.transaction(() => work(this));
  }
}

export function transactionHandle(native: NativeSession, route: Route): Database {
  return new TransactionHandle(native.dialect, reroute(native, route), native.schema);
}

export function databaseHandle(native: NativeSession, route: Route): Database {
  return Object.assign(new PgDatabase(native.dialect, reroute(native, route), native.schema), {
    $client: route.client,
  });
}
