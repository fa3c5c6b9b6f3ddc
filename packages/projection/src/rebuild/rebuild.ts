import { InfrastructureError } from "@vicander/core";
import type { OutboxNode } from "@vicander/outbox/internal";
import type { PostgresReadModelStorage, SqlSession, SqlTransaction } from "@vicander/postgres/internal";
import type { ProjectionHandler } from "../projection.js";
import { Replay } from "./replay.js";
import { ShadowTable } from "./shadow-table.js";

export interface RebuildProgress {
  /** Stored history is replayed, then what was written meanwhile, and then the rows are swapped in. */
  readonly phase: "replaying" | "catchingUp" | "swapping";
  /** Events read so far. */
  readonly done: number;
  /** Events found so far. It grows while writers run. */
  readonly total: number;
}

export interface RebuildOptions {
  /** Goes on although events that the projection follows were pruned, and so loses their effects. Default: `false`. */
  readonly allowPruned?: boolean | undefined;
  /** Stops the rebuild, which rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** The rebuild waits for a promise that this returns, and fails if it throws. */
  readonly onProgress?: ((progress: RebuildProgress) => unknown) | undefined;
}

type History = Awaited<ReturnType<OutboxNode["history"]>>;

/** Events read, folded and written at a time, which bounds a rebuild's memory. */
const PAGE_SIZE = 2000;

/** One run. Until its last transaction commits, it has changed nothing but its own shadow table. */
export class Rebuild {
  readonly replay: Replay;
  readonly #shadow: ShadowTable;

  constructor(
    private readonly handler: ProjectionHandler,
    private readonly outbox: OutboxNode,
    live: PostgresReadModelStorage,
    private readonly options: RebuildOptions,
  ) {
    this.replay = new Replay(handler.clauses);
    this.#shadow = new ShadowTable(live, outbox.tables.schema);
  }

  async run(): Promise<{ rows: number; pruned: number }> {
    const { direct } = this.outbox.tables.driver;
    this.options.signal?.throwIfAborted();
    const history = await this.outbox.history(this.handler.name);
    await this.#checkPruned(history, direct);
    await this.#transaction((transaction) => this.#shadow.create(transaction));
    try {
      await this.#fill(history);
      return await this.#transaction((transaction) => this.#swap(history, transaction));
    } catch (error) {
      const lostTable = error instanceof InfrastructureError && error.details.sqlState === "42P01";
      if (lostTable && !(await this.#shadow.exists(direct))) throw this.#superseded();
      // If the database is gone, the next rebuild drops the table.
      await this.#shadow.drop(direct).catch(() => {});
      throw error;
    }
  }

  /** Goes round until little is left for the swap, or until writers prove as fast. */
  async #fill(history: History): Promise<void> {
    const { direct } = this.outbox.tables.driver;
    const { replay } = this;
    let unread = await history.count(direct);
    let phase: RebuildProgress["phase"] = "replaying";
    for (let before = Number.POSITIVE_INFINITY; ; phase = "catchingUp") {
      const total = replay.events + unread;
      await this.#report(phase, total);
      for await (const page of history.unread(direct, PAGE_SIZE)) {
        const batch = replay.fold(page);
        await this.#transaction((transaction) => batch.write(this.#shadow.storageOf, transaction));
        await this.#report(phase, total);
      }
      if (phase === "replaying") await this.#shadow.analyze(direct);
      unread = await history.count(direct);
      if (unread <= PAGE_SIZE || unread >= before) return this.#report("swapping", replay.events + unread);
      before = unread;
    }
  }

  /** Only this projection's deliveries wait for it. Events that commit after its last read stay pending for them. */
  async #swap(history: History, transaction: SqlTransaction): Promise<{ rows: number; pruned: number }> {
    await history.exclude(transaction);
    for await (const page of history.unread(transaction, PAGE_SIZE)) {
      await this.replay.fold(page).write(this.#shadow.storageOf, transaction);
    }
    // Again, since events may have been pruned ahead of the replay.
    const pruned = await this.#checkPruned(history, transaction);
    const rows = await this.#shadow.swapIn(transaction);
    await history.handOver(transaction);
    await this.#shadow.drop(transaction);
    return { rows, pruned };
  }

  async #report(phase: RebuildProgress["phase"], total: number): Promise<void> {
    const done = this.replay.events;
    await this.options.onProgress?.({ phase, done, total: Math.max(done, total) });
  }

  async #checkPruned(history: History, session: SqlSession): Promise<number> {
    const pruned = await history.pruned(session);
    if (pruned === 0 || this.options.allowPruned) return pruned;
    const { name } = this.handler;
    throw new InfrastructureError(
      "history_pruned",
      `Pruning removed ${pruned} of the events that the projection "${name}" follows, so a rebuild would lose their effects. Its table is unchanged. To rebuild from what is left, pass allowPruned, or --allow-pruned to vic.`,
      { details: { projection: name, pruned } },
    );
  }

  #superseded(): InfrastructureError {
    const { name } = this.handler;
    return new InfrastructureError(
      "rebuild_superseded",
      `Another rebuild of "${name}" started, and this one gave way to it. Wait for that one to finish.`,
      { details: { projection: name } },
    );
  }

  #transaction<T>(work: (transaction: SqlTransaction) => Promise<T>): Promise<T> {
    return this.outbox.tables.driver.begin({ signal: this.options.signal }, work);
  }
}
