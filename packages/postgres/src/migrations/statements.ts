import { InfrastructureError } from "@vicander/core";
import type { Migration } from "./folder.js";
import { COMMENT_OR_QUOTED, withoutComments } from "./sql-text.js";
import { backfill } from "./steps/backfill.js";
import { concurrentIndex } from "./steps/concurrent-index.js";
import { notNull } from "./steps/not-null.js";
import type { Step } from "./steps/step.js";

export interface Statement {
  readonly sql: string;
  /** Where it starts in its file, from 1. */
  readonly line: number;
  /** Without comments. */
  readonly code: string;
  /** Set if it has a marker. */
  readonly step: Step | undefined;
}

/** These comments are a stored format. */
const MARKERS: Readonly<Record<string, [form: string, read: (sql: string, id: string) => Step | undefined]>> = {
  "-- vicander:concurrently": ["CREATE [UNIQUE] INDEX name ON table …", concurrentIndex],
  "-- vicander:in-batches": ["UPDATE table SET column = expression [WHERE condition]", backfill],
  "-- vicander:validate-first": ["ALTER TABLE table ALTER COLUMN column SET NOT NULL", notNull],
};

const BREAKPOINT = "--> statement-breakpoint";
const TOKEN = new RegExp(`${COMMENT_OR_QUOTED.source}|;`, "gi");
const FUNCTION_BODY = /\bbegin\s+atomic\b[\s\S]*?;\s*end\b/gi;
const TRANSACTION_CONTROL = /(?:^|;)\s*(commit|end|abort|rollback(?!\s+to\b)|start\s+transaction|begin)\b/i;

const lineEnds = (text: string): number => text.split("\n").length - 1;

/** Cuts at each breakpoint that is not inside a string, and around each marked statement. */
function* split(text: string): Generator<{ sql: string; marker: string | undefined }> {
  let start = 0;
  let marker: string | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const opens = Object.hasOwn(MARKERS, token.trimEnd());
    if (!opens && token !== BREAKPOINT && !(marker && token === ";")) continue;
    yield { sql: text.slice(start, index), marker };
    start = index + token.length;
    marker = opens ? token.trimEnd() : undefined;
  }
  yield { sql: text.slice(start), marker };
}

/** Starts the id of each of the migration's steps. Ids sort in the order of their statements. */
export const idOf = ({ entry }: Migration): string => `${Math.abs(entry.when)}_`;

/** A file's statements, without those that are only comments. */
export function statementsOf(migration: Migration): Statement[] {
  const { file } = migration;
  const refuse = (fault: string) =>
    new InfrastructureError("invalid_migration_folder", `${file} ${fault}`, { details: { file } });
  const statements: Statement[] = [];
  let reached = 1;
  for (const { sql, marker } of split(migration.sql)) {
    const line = reached + lineEnds(sql) - lineEnds(sql.trimStart());
    reached += lineEnds(sql);
    const control = TRANSACTION_CONTROL.exec(sql.replace(COMMENT_OR_QUOTED, " ").replace(FUNCTION_BODY, "…"))?.[1];
    // It would release the lock, and part the file from its record.
    if (control) {
      throw refuse(`has its own ${control.toUpperCase()}. Remove it: every migration runs in a transaction already.`);
    }
    const code = withoutComments(sql).replace(/;$/, "").trimEnd();
    const [form, read] = MARKERS[marker ?? ""] ?? [];
    const step = read?.(code, idOf(migration) + String(statements.length).padStart(6, "0"));
    if (marker && !step) {
      throw refuse(`has "${marker}" before line ${line}, which is not of the form ${form}. Remove the marker.`);
    }
    if (code !== "") statements.push({ sql, line, code, step });
  }
  return statements;
}

/** The SET and RESET commands among them, which a later transaction of the same file must repeat. */
export function settingsIn(statements: readonly Statement[]): string[] {
  return statements
    .flatMap(({ code }) => code.replace(TOKEN, (token) => (token === ";" ? "\0" : token)).split("\0"))
    .filter((command) =>
      /^\s*(set\s(?!\s*transaction\s)|reset\s|select\s+(pg_catalog\.)?set_config\s*\()/i.test(command),
    );
}
