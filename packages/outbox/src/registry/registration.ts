import type { HandlerDefinition, Host } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import type { SqlSession, SqlTransaction } from "@vicander/postgres/internal";
import { detached } from "@vicander/runtime";
import { installFunctions } from "../schema/install.js";
import { lockSubscriptions } from "../storage/locks.js";
import type { Tables } from "../storage/tables.js";
import { type EventReader, eventReader, registerScopes } from "../storage/tenants.js";
import { settlesWithin } from "../timing.js";
import { betweenPublishers } from "./between-publishers.js";
import { nextChanges } from "./changes.js";
import { meetServer } from "./server.js";
import { named, readHandlers, type StoredHandler, typesOf } from "./stored-handlers.js";

export interface RegisteredHandler {
  readonly id: number;
  readonly definition: HandlerDefinition;
  readonly readEvents: EventReader;
}

/** How long a user's transaction waits for a registration on another connection, which it may itself be holding up. */
const JOINED_PATIENCE_MS = 1000;

/** Makes the stored subscriptions cover this node's handlers. It takes no lock when they already do. */
export class Registration {
  readonly #tables: Tables;
  readonly #host: Host<Database>;
  #registered: readonly RegisteredHandler[] | undefined;
  #running: Promise<readonly RegisteredHandler[]> | undefined;

  constructor(tables: Tables, host: Host<Database>) {
    this.#tables = tables;
    this.#host = host;
  }

  get done(): boolean {
    return this.#registered !== undefined;
  }

  async handlers(): Promise<readonly RegisteredHandler[]> {
    return this.#registered ?? this.#once();
  }

  /** As `handlers`, but it registers again any that were retired while this node was stopped or stalled. */
  async verified(): Promise<readonly RegisteredHandler[]> {
    const registered = this.#registered;
    if (!registered?.length) return this.handlers();
    const stored = new Map(
      (await readHandlers(this.#tables, this.#tables.direct(this.#tables.upkeep))).map(({ id, types }) => [id, types]),
    );
    const lost = registered.filter(
      ({ id, definition }) => !typesOf(definition).every((type) => stored.get(id)?.includes(type)),
    );
    if (lost.length === 0) return registered;
    const handlers = lost.map(({ definition }) => definition.name);
    this.#host.telemetry.logger.warn({ handlers }, "retired handlers registered again");
    return this.#once();
  }

  /**
   * For a transaction that holds a connection already. If no other comes, the handlers are registered inside it; that
   * may yet roll back, so it does not count as done.
   */
  async within(joined: SqlTransaction): Promise<void> {
    const tables = this.#tables;
    const outside = tables.driver.poolSize > 1 ? this.handlers() : undefined;
    if (outside && (await settlesWithin(outside, JOINED_PATIENCE_MS))) await outside;
    if (this.done) return;
    await installFunctions(joined, tables.schema);
    await registerScopes(tables, this.#host.store?.definitions ?? [], joined);
    if (this.#changesFor(await readHandlers(tables, joined)).length === 0) return;
    await lockSubscriptions(tables, joined);
    await this.#apply(joined);
  }

  #once(): Promise<readonly RegisteredHandler[]> {
    this.#tables.driver.refuseIfHeld();
    this.#running ??= detached(() => this.#register()).finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  async #register(): Promise<readonly RegisteredHandler[]> {
    const tables = this.#tables;
    await meetServer(tables, this.#host);
    await installFunctions(tables.driver.direct, tables.schema);
    await registerScopes(tables, this.#host.store?.definitions ?? [], tables.direct());
    let stored = await readHandlers(tables);
    const changes = this.#changesFor(stored);
    for (const { ahead } of changes) if (ahead) await tables.transaction((unlocked) => ahead(tables, unlocked));
    if (changes.length > 0) stored = await betweenPublishers(tables, (locked) => this.#apply(locked));
    this.#registered = this.#host.handlers.retryable.flatMap((definition) => {
      const found = named(stored, definition.name);
      const readEvents = eventReader(tables, this.#host.store?.definitions ?? [], definition);
      return found ? [{ id: found.id, definition, readEvents }] : [];
    });
    return this.#registered;
  }

  #changesFor(stored: readonly StoredHandler[]) {
    return nextChanges(this.#host.handlers.retryable, stored);
  }

  async #apply(transaction: SqlSession): Promise<StoredHandler[]> {
    let stored = await readHandlers(this.#tables, transaction);
    const idsBefore = new Set(stored.map(({ id }) => id));
    for (let changes = this.#changesFor(stored); changes.length > 0; changes = this.#changesFor(stored)) {
      for (const change of changes) await change(this.#tables, transaction);
      stored = await readHandlers(this.#tables, transaction);
    }
    const replaying = this.#host.handlers.retryable.filter(
      ({ name, from }) => from === "beginning" && !idsBefore.has(named(stored, name)?.id ?? 0),
    );
    if (replaying.length > 0) await this.#warnIfPruned(replaying, transaction);
    return stored;
  }

  async #warnIfPruned(handlers: readonly HandlerDefinition[], transaction: SqlSession): Promise<void> {
    const pruned = await transaction.query<{ type: string }>(
      `select type from ${this.#tables.s}.pruned_events order by type`,
    );
    for (const { name: handler, on, everyType } of handlers) {
      const types = pruned
        .map(({ type }) => type)
        .filter((type) => everyType || on.some((event) => event.type === type));
      if (types.length > 0) this.#host.telemetry.logger.warn({ handler, types }, "new handler misses pruned events");
    }
  }
}
