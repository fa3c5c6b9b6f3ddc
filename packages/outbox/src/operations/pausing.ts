import { checkOptions, option } from "@vicander/core/internal";
import { findHandler } from "../registry/stored-handlers.js";
import type { Tables } from "../storage/tables.js";

export interface PauseOptions {
  /** The name of a handler or projection. */
  handler: string;
}

/** Resolves with 1 if that changed anything, and otherwise 0. */
export async function setPaused(tables: Tables, paused: boolean, options: PauseOptions): Promise<number> {
  checkOptions(paused ? "pause()" : "resume()", options, {
    handler: option.required(option.text, "handler, the name of one"),
  });
  const { id } = await findHandler(tables, options.handler);
  const changed = await tables.statement(
    `update ${tables.s}.handlers set paused_at = ${paused ? "now()" : "null"}
     where id = $1::text::integer and (paused_at is null) = ${paused} returning id`,
    [String(id)],
  );
  return changed.length;
}
