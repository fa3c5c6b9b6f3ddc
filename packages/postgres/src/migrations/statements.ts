import { InfrastructureError } from "@vicander/core";
import type { Migration } from "./folder.js";

export interface Statement {
  readonly sql: string;
  /** Where it starts in its file, from 1. */
  readonly line: number;
}

const BREAKPOINT = "--> statement-breakpoint";
const COMMENT_OR_QUOTED =
  /--> statement-breakpoint|--.*|\/\*[\s\S]*?\*\/|\bE'(?:[^'\\]|\\[\s\S]|'')*'|'[^']*'|"[^"]*"|(\$\w*\$)[\s\S]*?\1/gi;
const FUNCTION_BODY = /\bbegin\s+atomic\b[\s\S]*?;\s*end\b/gi;
const TRANSACTION_CONTROL = /(?:^|;)\s*(commit|end|abort|rollback(?!\s+to\b)|start\s+transaction|begin)\b/i;

const lineEnds = (text: string): number => text.split("\n").length - 1;

/** Cuts at each breakpoint that is not inside a string. */
function split(text: string): string[] {
  const cuts = [...text.matchAll(COMMENT_OR_QUOTED)].filter(([match]) => match.startsWith(BREAKPOINT));
  const starts = [0, ...cuts.map(({ index }) => index + BREAKPOINT.length)];
  return starts.map((start, place) => text.slice(start, cuts[place]?.index));
}

/** A file's statements, without those that are only comments. */
export function statementsOf({ file, sql: text }: Migration): Statement[] {
  const statements: Statement[] = [];
  let line = 1;
  for (const sql of split(text)) {
    const code = sql.replace(COMMENT_OR_QUOTED, " ");
    const control = TRANSACTION_CONTROL.exec(code.replace(FUNCTION_BODY, "…"))?.[1];
    // It would release the lock, and part the file from its record.
    if (control) {
      throw new InfrastructureError(
        "invalid_migration_folder",
        `${file} has its own ${control.toUpperCase()}. Remove it: every migration runs in a transaction already.`,
        { details: { file } },
      );
    }
    if (code.trim() !== "") statements.push({ sql, line: line + lineEnds(sql) - lineEnds(sql.trimStart()) });
    line += lineEnds(sql);
  }
  return statements;
}
