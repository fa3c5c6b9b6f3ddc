import type { Logger } from "@vicander/core";
import type { HandlerDefinition } from "@vicander/core/internal";
import { checkFrameworkSchema, type SqlSession, type SqlTransaction } from "@vicander/postgres/internal";
import { detached } from "@vicander/runtime";
import { lockSubscriptions } from "../storage/locks.js";
import { type Tables, textsIn } from "../storage/tables.js";
import { settlesWithin } from "../timing.js";
import { betweenPublishers } from "./between-publishers.js";
import { nextChange } from "./changes.js";
import { named, readHandlers, type StoredHandler } from "./stored-handlers.js";

export interface RegisteredHandler {
  readonly id: number;
  readonly definition: HandlerDefinition;
}

/** How long a user's transaction waits for a registration on another connection, which it may itself be holding up. */
const JOINED_PATIENCE_MS = 1000;

/** Makes the stored subscriptions cover this node's handlers, once. It takes no lock when they already do. */
export class Registration {
  readonly #tables: Tables;
  readonly #definitions: readonly HandlerDefinition[];
  readonly #logger: Logger;
  #registered: readonly RegisteredHandler[] | undefined;
  #running: Promise<readonly RegisteredHandler[]> | undefined;

  constructor(tables: Tables, definitions: readonly HandlerDefinition[], logger: Logger) {
    this.#tables = tables;
    this.#logger = logger;
    this.#definitions = definitions;
  }

  get done(): boolean {
    return this.#registered !== undefined;
  }

  async handlers(): Promise<readonly RegisteredHandler[]> {
    if (this.#registered) return this.#registered;
    this.#tables.driver.refuseIfHeld();
    this.#running ??= detached(() => this.#register()).finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  /**
   * For a transaction that holds a connection already. If no other comes, the handlers are registered inside it; that
   * may yet roll back, so it does not count as done.
   */
  async within(joined: SqlTransaction): Promise<void> {
    const tables = this.#tables;
    const outside = tables.driver.poolSize > 1 ? this.handlers().catch(() => {}) : undefined;
    await checkFrameworkSchema(joined, tables.schema);
    if (!nextChange(this.#definitions, await readHandlers(tables, joined))) return;
    if (outside) await settlesWithin(outside, JOINED_PATIENCE_MS);
    if (this.done) return;
    await lockSubscriptions(tables, joined);
    await this.#apply(joined);
  }

  async #register(): Promise<readonly RegisteredHandler[]> {
    const tables = this.#tables;
    await checkFrameworkSchema(tables.driver.direct, tables.schema);
    const [server] = await tables.read<{ level: string }>("select current_setting('transaction_isolation') as level");
    tables.readCommittedByDefault = server?.level === "read committed";
    let stored = await readHandlers(tables);
    if (nextChange(this.#definitions, stored))
      stored = await betweenPublishers(tables, (locked) => this.#apply(locked));
    this.#registered = this.#definitions.flatMap((definition) => {
      const found = named(stored, definition.name);
      return found ? [{ id: found.id, definition }] : [];
    });
    return this.#registered;
  }

  async #apply(transaction: SqlSession): Promise<StoredHandler[]> {
    let stored = await readHandlers(this.#tables, transaction);
    const idsBefore = stored.map(({ id }) => id);
    for (let change = nextChange(this.#definitions, stored); change; change = nextChange(this.#definitions, stored)) {
      await change(this.#tables, transaction);
      stored = await readHandlers(this.#tables, transaction);
    }
    for (const definition of this.#definitions) {
      const isNew = !idsBefore.some((id) => id === named(stored, definition.name)?.id);
      if (isNew && definition.from === "beginning") await this.#warnIfPruned(definition, transaction);
    }
    return stored;
  }

  async #warnIfPruned({ name: handler, on }: HandlerDefinition, transaction: SqlSession): Promise<void> {
    const pruned = await transaction.query<{ type: string }>(
      `select type from ${this.#tables.s}.pruned_events where type = any (${textsIn("$1")}) order by type`,
      [JSON.stringify(on.map(({ type }) => type))],
    );
    if (pruned.length === 0) return;
    this.#logger.warn({ handler, types: pruned.map(({ type }) => type) }, "new handler misses pruned events");
  }
}
