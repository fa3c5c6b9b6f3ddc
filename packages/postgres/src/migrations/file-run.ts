import { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "../driver/driver.js";
import { EVERY_TENANT } from "../driver/tenant-setting.js";
import type { Migration } from "./folder.js";
import { recordApplied } from "./history.js";
import { forgetProgress, type Progress, readProgress, saveProgress } from "./progress.js";
import { keepSettings } from "./settings.js";
import { idOf, type Statement, settingsIn, statementsOf } from "./statements.js";
import { dropFillers, MIGRATING } from "./steps/fillers.js";
import { type Advance, BATCH_ROWS, ONCE } from "./steps/step.js";

/** The framework's own statements would raise notices, which postgres.js prints. */
const QUIETLY = "set local client_min_messages = warning";

/** Where a transaction ended, short of the end of its file. */
type Stop = Progress & Pick<Exclude<Advance, "done">, "afterwards">;

/** One process's part in running one file. Each method takes a transaction that holds the history's lock. */
export class FileRun {
  /** The statement that was last begun. */
  current: Statement | undefined;
  /** Whether an earlier transaction has committed some of the file. */
  partlyApplied = false;
  readonly #statements: readonly Statement[];
  readonly #afterTriggers = new Set<Statement>();

  constructor(
    readonly migration: Migration,
    private readonly lockTimeoutMs: number,
    /** False where no other connection could be kept waiting. */
    private readonly shared: boolean,
  ) {
    this.#statements = statementsOf(migration);
  }

  /** Runs as much as belongs in one transaction: the whole file, unless it marks a large table. */
  async advance(transaction: SqlSession): Promise<Stop | undefined> {
    const { migration } = this;
    const progress = await readProgress(transaction, migration, this.#statements);
    this.partlyApplied = progress !== undefined;
    const restoreSettings = await this.#enter(transaction, progress?.done ?? 0);
    const reached = await this.#runFrom(transaction, progress);
    // Deferred triggers run now, under the file's own settings.
    await transaction.script(`set constraints all immediate; ${QUIETLY}`);
    if (!reached && progress) await dropFillers(transaction, idOf(migration));
    await restoreSettings();
    if (reached) {
      await saveProgress(transaction, migration, this.#statements, reached);
      return reached;
    }
    if (progress) await forgetProgress(transaction, migration);
    await recordApplied(transaction, migration);
    return undefined;
  }

  /** Clears away the step that has just failed. */
  async undo(transaction: SqlSession): Promise<void> {
    const progress = await readProgress(transaction, this.migration, this.#statements);
    const step = this.current?.step;
    if (!step || !progress || this.#statements[progress.done] !== this.current) return;
    const restoreSettings = await this.#enter(transaction, progress.done);
    await transaction.script(QUIETLY);
    await step.undo(transaction);
    await restoreSettings();
    await saveProgress(transaction, this.migration, this.#statements, { done: progress.done, cursor: null });
  }

  /**
   * PostgreSQL alters no table that has deferred triggers yet to run. Running them before every statement would break a
   * file that relies on the delay, so it is done only for one that was refused. False if that has been tried.
   */
  runTriggersFirst(): boolean {
    const { current } = this;
    if (!current || this.#afterTriggers.has(current)) return false;
    this.#afterTriggers.add(current);
    return true;
  }

  error(code: string, problem: string, fix: string, cause: InfrastructureError, details = {}): InfrastructureError {
    const { file } = this.migration;
    const line = this.current?.line ?? 1;
    const state = this.partlyApplied
      ? "The statements before it may have been committed, and the next run goes on from there."
      : "Nothing of that file was applied.";
    return new InfrastructureError(
      code,
      `${file} failed in the statement at line ${line}: ${problem}\n${state} ${fix}`,
      {
        cause,
        details: { ...cause.details, ...details, file, line },
      },
    );
  }

  async #enter(transaction: SqlSession, done: number): Promise<() => Promise<void>> {
    const restoreSettings = await keepSettings(transaction, this.migration.sql);
    const own = [
      `set local lock_timeout = ${this.lockTimeoutMs}`,
      `set local ${MIGRATING} = 'on'`,
      `set local ${EVERY_TENANT} = 'on'`,
    ];
    await transaction.script([...own, ...settingsIn(this.#statements.slice(0, done))].join(";\n"));
    return restoreSettings;
  }

  async #runFrom(transaction: SqlSession, progress: Progress | undefined): Promise<Stop | undefined> {
    let inSteps: boolean | undefined = progress && true;
    for (const [index, statement] of this.#statements.entries()) {
      if (progress && index < progress.done) continue;
      this.current = statement;
      if (this.#afterTriggers.has(statement)) await transaction.script("set constraints all immediate");
      const { step, sql } = statement;
      if (step) inSteps ??= this.shared && (await this.#marksLargeTable(transaction));
      if (step && inSteps) {
        await transaction.script(QUIETLY);
        const advance = await step.advance(transaction, index === progress?.done ? progress.cursor : null);
        return advance === "done" ? { done: index + 1, cursor: null } : { done: index, ...advance };
      }
      await step?.prepare?.(transaction);
      await transaction.script(sql);
    }
    return undefined;
  }

  async #marksLargeTable(transaction: SqlSession): Promise<boolean> {
    const finds = async (text: string, ...values: string[]) => (await transaction.query(text, values, ONCE)).length > 0;
    for (const table of new Set(this.#statements.flatMap(({ step }) => step?.table ?? []))) {
      // A later statement may be the one to give a table this name.
      if (await finds("select 1 as absent where to_regclass($1::text) is null", table)) return true;
      if (await finds(`select 1 as found from ${table} offset ${BATCH_ROWS} limit 1`)) return true;
    }
    return false;
  }
}
