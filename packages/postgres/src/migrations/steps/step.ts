import type { SqlSession } from "../../driver/driver.js";

/** How far a step has come, once its transaction commits. */
export type Advance =
  | "done"
  | {
      /** Stored, and given to whichever process takes the step further. */
      readonly cursor: string;
      /** Runs after the commit, outside any transaction. */
      readonly afterwards?: (direct: SqlSession) => Promise<unknown>;
    };

/** Has the effect of one marked statement, in several transactions, none of which keeps other work waiting for long. */
export interface Step {
  /** As the statement spells it. */
  readonly table: string;
  /** Runs before the statement when that is run as it stands. */
  prepare?(transaction: SqlSession): Promise<void>;
  /** The first call has no cursor, and must be quick: it shares its transaction with the statements before it. */
  advance(transaction: SqlSession, cursor: string | null): Promise<Advance>;
  /** Removes what a failed step would leave in the application's way. It then starts again with no cursor. */
  undo(transaction: SqlSession): Promise<void>;
}

/** Rows written in one transaction. A table with no more needs no steps. */
export const BATCH_ROWS = 1000;

// Prepared statements do not survive a transaction pooler, nor a change of the table.
export const ONCE = { prepare: false } as const;

/** Patterns for an identifier, and for one that may have a schema. */
export const NAME: string = String.raw`(?:"(?:[^"]|"")+"|[\p{L}_][\p{L}\p{N}_$]*)`;
export const TABLE: string = String.raw`(?:${NAME}\.)?${NAME}`;
