import { definitionError } from "@vicander/core/internal";
import { is } from "drizzle-orm";
import { PgTransaction } from "drizzle-orm/pg-core";
import { ignore, logStatement, type Values } from "./connection.js";
import { connectorOf, unsupportedDatabase } from "./connectors.js";
import { databaseError, noTransaction } from "./database-errors.js";
import type { Database, Driver, SqlSession, SqlTransaction } from "./driver.js";
import { databaseHandle, kindOf, type NativeSession, sessionOf } from "./drizzle-internals.js";
import { holding, inTurn, refuseIfHeld } from "./holding.js";
import { keepListening } from "./listening.js";
import { transactionBehind } from "./open-transaction.js";
import { transact, transactWithin } from "./transacting.js";

type Work<T> = (transaction: SqlTransaction) => Promise<T>;

const drivers = new WeakMap<NativeSession, Driver>();

function createDriver(db: Database, session: NativeSession): Driver {
  const connector = connectorOf(db, session);
  const { client } = session;
  const single = connector.poolSize === 1;
  const guarded = <T>(work: Work<T>): Work<T> => (single ? (opened) => holding(client, () => work(opened)) : work);

  async function run<T>(text: string, execute: () => Promise<T>): Promise<T> {
    if (single) refuseIfHeld(client);
    logStatement(text);
    try {
      return await execute();
    } catch (error) {
      throw databaseError(error);
    }
  }

  const handle = databaseHandle(session, {
    client,
    run,
    transaction: (work, config) =>
      driver.begin({}, async ({ handle: opened }) => {
        if (config && is(opened, PgTransaction)) await opened.setTransaction(config);
        return work(opened);
      }),
  });

  const direct: SqlSession = {
    handle,
    query: <Row>(text: string, parameters: Values = [], { prepare = true } = {}) =>
      // The caller knows what its SQL selects.
      run(text, () => connector.query(text, parameters, prepare)) as Promise<Row[]>,
    script: (text) => run(text, () => connector.script(text)).then(ignore),
  };

  const driver: Driver = {
    kind: connector.kind,
    poolSize: connector.poolSize,
    direct,
    refuseIfHeld: () => refuseIfHeld(client),
    async begin(options, work) {
      if (single) refuseIfHeld(client);
      return transact(session, connector, options, guarded(work));
    },
    async join(given, work) {
      const theirs = sessionOf(given);
      if (!theirs || !is(given, PgTransaction)) throw noTransaction("Expected a drizzle transaction.");
      if (kindOf(theirs) !== kindOf(session)) {
        throw noTransaction(`The transaction is not one of this ${connector.kind} database.`);
      }
      const own = transactionBehind(given);
      if (own) return inTurn(own, () => own.savepoint(() => work(own)));
      // Savepoints that overlap would undo each other's work.
      return inTurn(theirs.client, () => transactWithin(theirs, connector.adopt(theirs.client), guarded(work)));
    },
    listen: (channel, onNotify) => keepListening(connector, channel, onNotify),
  };
  drivers.set(session, driver).set(sessionOf(handle) ?? session, driver);
  return driver;
}

/** The driver behind a drizzle database. It connects to nothing. */
export function driverOf(db: Database): Driver {
  const session = sessionOf(db);
  if (!session) throw unsupportedDatabase(db);
  if (is(db, PgTransaction)) {
    throw definitionError(
      "Expected a drizzle database, and got a transaction. Pass the database that it was opened on.",
    );
  }
  return drivers.get(session) ?? createDriver(db, session);
}
