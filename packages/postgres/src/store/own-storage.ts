import {
  type AggregateDefinition,
  type AggregateStorage,
  definitionError,
  type ModelCodec,
  type StoredEvent,
} from "@vicander/core/internal";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database, SqlTransaction } from "../driver/driver.js";
import { TRANSACTION_MARK } from "../driver/pool/witness.js";
import type { OutboxEngine } from "../event-sink.js";
import type { Drift } from "../migrations/drift/finding.js";

/** What the store lends to a storage. */
export interface StorageParts {
  readonly db: Database;
  readonly outbox: OutboxEngine | undefined;
  /** Whether any of its tables has row security. */
  readonly rowSecurity: boolean;
}

/** An aggregate that is kept in tables whose shape is the user's: by `mapTable()` or by `customRepository()`. */
export interface OwnStorage {
  readonly definition: AggregateDefinition;
  /** The drizzle tables that it is known to use, which migrations leave alone. */
  readonly tables: readonly PgTable[];
  open(parts: StorageParts): (tenant?: string) => AggregateStorage<Database>;
  /** What it needs of the database and does not find there. */
  misfits?(db: Database): Promise<Drift[]>;
  /** A subquery with the `key` of each aggregate, and its `size` in bytes. */
  inventory?(db: Database): { readonly name: string; readonly sql: string; readonly keyType: string };
}

/** What `mapTable()` and `customRepository()` give. It goes under `tables`, beside what `table()` gives. */
export interface StoredElsewhere<Name extends string> {
  readonly "~stores": Name;
  readonly "~own": OwnStorage;
}

export const ownStorageOf = (value: unknown): OwnStorage | undefined => Object(value)["~own"];

export function storedElsewhere<Name extends string>(storage: OwnStorage): StoredElsewhere<Name> {
  // `~stores` exists for the compiler alone.
  return Object.freeze({ "~own": storage }) as StoredElsewhere<Name>;
}

export type RepositoryDefinition = AggregateDefinition & { readonly model: ModelCodec };

const hasModel = (definition: AggregateDefinition): definition is RepositoryDefinition =>
  definition.model !== undefined;

/** The definition of a repository that `maker` can store. */
export function repositoryDefinition(maker: string, repository: unknown): RepositoryDefinition {
  const definition: AggregateDefinition | undefined = Object(repository)["~binding"]?.stored;
  if (definition?.kind !== "aggregate") {
    throw definitionError(`${maker} needs the result of repository(). If that is imported, look for an import cycle.`);
  }
  if (!hasModel(definition))
    throw definitionError(`${maker} cannot store the saga ${definition.name}. Store it with table().`);
  if (!definition.tenant) return definition;
  throw definitionError(
    `${maker} cannot keep the tenants of ${definition.name} apart. Store it with table(), or remove tenant: true and make the tenant a field.`,
  );
}

function noTenants(): never {
  throw definitionError("Only table() stores the rows of tenants.");
}

/** The rest of a storage that `repositoryDefinition` has kept tenants out of. */
export const WITHOUT_TENANTS: Pick<AggregateStorage<Database>, "everyTenant" | "eraseTenant"> = {
  everyTenant: noTenants,
  eraseTenant: noTenants,
};

/**
 * Runs a write of several statements, and then stores its events. As with the one statement of a `table()`, a failure
 * that the caller catches leaves none of it behind.
 */
export function writeWithEvents<T>(
  transaction: SqlTransaction,
  outbox: OutboxEngine | undefined,
  events: readonly StoredEvent[],
  write: () => Promise<T>,
): Promise<T> {
  return transaction.savepoint(async () => {
    const result = await write();
    const appends = outbox !== undefined && events.length > 0;
    const [row] = await transaction.query<{ mark: string }>(
      `select ${TRANSACTION_MARK} as mark${appends ? `, ${outbox.appendSql(1)} as appended` : ""}`,
      appends ? [JSON.stringify(events)] : [],
    );
    transaction.mark = row?.mark;
    if (appends) outbox.appended(transaction, events);
    return result;
  });
}
