import type { Store } from "@vicander/core";
import { checkOptions, definitionError, option, type StoreEngine } from "@vicander/core/internal";
import type { Database } from "../driver/driver.js";
import { driverOf } from "../driver/driver-of.js";
import type { EventSink, OutboxEngine } from "../event-sink.js";
import { checkIdentifier, DEFAULT_SCHEMA } from "../identifiers.js";
import { DEFAULT_CACHE_BYTES, ListCache } from "../lists/list-cache.js";
import { readModelStorage } from "../read-model/read-model-storage.js";
import { layoutOf, type TableLayout } from "../tables/layout.js";
import { rowSecurityOf } from "../tables/row-security.js";
import type { Stores } from "../tables/table.js";
import { aggregateStorage } from "./aggregate-storage.js";
import { idempotencyStorage } from "./idempotency-storage.js";
import { type OwnStorage, ownStorageOf } from "./own-storage.js";

export interface PostgresStoreOptions<T extends Stores<string>> {
  /** One for each repository and projection, made by `table()`, `mapTable()` or `customRepository()`. */
  readonly tables: readonly T[];
  /** Stores events with their aggregate. Without it, events reach only `sync` and `bestEffort` handlers. */
  readonly outbox?: EventSink | undefined;
  /** The schema of the framework's own tables. Default: the outbox's, or `vicander`. */
  readonly schema?: string | undefined;
  /**
   * About how much memory may hold the long lists of recently loaded aggregates, so that a load parses, and a save sends,
   * only the items that changed. It never gives stale data. Default: 32 MiB. With 0, nothing is kept.
   */
  readonly cacheBytes?: number | undefined;
}

function placesOf(tables: readonly unknown[]): (TableLayout | OwnStorage)[] {
  if (!Array.isArray(tables)) throw definitionError("postgresStore() needs a list of tables: { tables: [users] }.");
  const places: (TableLayout | OwnStorage)[] = [];
  for (const [index, given] of tables.entries()) {
    const place = layoutOf(given) ?? ownStorageOf(given);
    if (!place) {
      throw definitionError(
        `postgresStore(): tables[${index}] was not made by table(). Wrap a repository, as in table("users", Users), and leave your own drizzle tables out, or give them to mapTable().`,
      );
    }
    const { name } = place.definition;
    for (const other of places) {
      if (other.definition.name === name)
        throw definitionError(`postgresStore(): "${name}" is listed twice. Keep one table for it.`);
      if ("sql" in place && "sql" in other && other.sql === place.sql) {
        throw definitionError(
          `postgresStore(): ${other.definition.name} and ${name} share the table ${place.sql}. Give each its own.`,
        );
      }
    }
    places.push(place);
  }
  return places;
}

async function checkMappings(db: Database, own: readonly OwnStorage[]): Promise<void> {
  for (const { definition, misfits } of own) {
    const found = await misfits?.(db).catch((error) => {
      // A database that is down is no reason not to start.
      if (error?.code !== "database_unavailable") throw error;
    });
    if (!found?.length) continue;
    const lines = found.map(({ table, message }) => `\n  ${table}: ${message}`);
    throw definitionError(
      `The mapping of ${definition.name} does not fit the database. Correct its drizzle table, or the database.${lines.join("")}`,
    );
  }
}

function engineOf(outbox: EventSink | undefined, schema: string | undefined): OutboxEngine | undefined {
  if (outbox === undefined) return undefined;
  const engine = outbox?.["~engine"];
  if (!engine) throw definitionError("postgresStore(): outbox must be the result of createOutbox({ db }).");
  if (schema === undefined || schema === engine.schema) return engine;
  throw definitionError(
    `postgresStore(): the schema is "${schema}", and the outbox's is "${engine.schema}". Set it on the outbox alone.`,
  );
}

function byName<Place extends TableLayout | OwnStorage, Storage>(
  places: readonly Place[],
  kind: string,
  create: (place: Place) => (tenant?: string) => Storage,
) {
  const ofKind = places.filter(({ definition }) => definition.kind === kind);
  const storages = new Map(ofKind.map((place) => [place.definition.name, create(place)]));
  return (name: string, tenant?: string): Storage => {
    const storage = storages.get(name);
    if (storage) return storage(tenant);
    throw definitionError(`The store has no table for "${name}". Add one to postgresStore()'s tables.`);
  };
}

/**
 * Keeps an app's aggregates and projections in PostgreSQL, through a drizzle database on postgres.js, node-postgres
 * or PGlite. It connects to nothing until it is used, and never closes `db`.
 *
 * @example createApp({ store: postgresStore(db, { tables: [users], outbox: createOutbox({ db }) }) });
 */
export function postgresStore<T extends Stores<string>>(
  db: Database,
  options: PostgresStoreOptions<T>,
): Store<Database, T["~stores"]> {
  const driver = driverOf(db);
  const places = placesOf(options?.tables);
  const layouts = places.filter((place) => "sql" in place);
  const own = places.filter((place) => "open" in place);
  checkOptions("postgresStore()", options, {
    tables: option.any,
    outbox: option.any,
    schema: option.any,
    cacheBytes: option.integer(0, Number.MAX_SAFE_INTEGER),
  });
  const outbox = engineOf(options.outbox, options.schema);
  const schema = options.schema ?? outbox?.schema ?? DEFAULT_SCHEMA;
  checkIdentifier("A schema", schema);
  const rowSecurity = rowSecurityOf(driver, layouts);
  const parts = { db, outbox, rowSecurity: rowSecurity !== undefined };
  const cache = new ListCache(options.cacheBytes ?? DEFAULT_CACHE_BYTES);
  const engine: StoreEngine<Database> = {
    transactor: driver,
    definitions: places.map(({ definition }) => definition),
    idempotency: idempotencyStorage(driver, schema),
    deliveryFor: outbox?.deliveryFor,
    aggregates: byName(places, "aggregate", (place) =>
      "open" in place ? place.open(parts) : aggregateStorage(place, outbox, cache),
    ),
    readModel: byName(layouts, "readModel", readModelStorage),
    rowSecurity,
    checkMappings: () => checkMappings(db, own),
    ping: (timeoutMs) => driver.ping(timeoutMs),
  };
  // The other members exist for the compiler alone.
  return { "~engine": engine } as Store<Database, T["~stores"]>;
}
