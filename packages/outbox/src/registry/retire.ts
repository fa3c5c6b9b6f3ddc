import { InfrastructureError } from "@vicander/core";
import { checkOptions, clip, definitionError, option, suggest } from "@vicander/core/internal";
import { shutOut } from "../storage/locks.js";
import { type Tables, textsIn } from "../storage/tables.js";
import { dropWork, typeOfWork } from "../storage/work.js";
import { betweenPublishers } from "./between-publishers.js";
import { forget } from "./changes.js";
import { findHandler, type StoredHandler } from "./stored-handlers.js";

export interface RetireOptions {
  handler: string;
  /** Retires the handler from these event types only. Default: the whole handler. */
  types?: readonly string[] | undefined;
}

function checkTypes({ name, types: subscribed }: StoredHandler, types: readonly string[]): void {
  if (!Array.isArray(types) || types.length === 0) {
    throw definitionError(
      "retire(): types must list one or more event types. Leave it out to retire the whole handler.",
    );
  }
  const unknown = types.find((type) => !subscribed.includes(type));
  if (unknown === undefined) return;
  throw new InfrastructureError(
    "unknown_subscription",
    `The handler "${name}" is not subscribed to ${JSON.stringify(clip(String(unknown), 100))}. ${suggest(String(unknown), subscribed)}`,
  );
}

/** Resolves with the number of deliveries dropped. */
export async function retire(tables: Tables, options: RetireOptions): Promise<number> {
  checkOptions("retire()", options, { handler: option.any, types: option.any });
  const { s } = tables;
  const handler = await findHandler(tables, options.handler);
  const { id, name } = handler;
  if (options.types !== undefined) checkTypes(handler, options.types);
  const types = JSON.stringify(options.types ?? handler.types);
  const [user] = await tables.read(
    `select id from ${s}.workers where expires_at > now() and jsonb_exists_any(knows -> '${id}', ${textsIn("$1")})`,
    [types],
  );
  if (user) {
    throw new InfrastructureError(
      "handler_in_use",
      `A running node still delivers that to "${name}". Deploy the code that drops it first, then retire it.`,
    );
  }
  return betweenPublishers(tables, async (transaction) => {
    await shutOut(tables, transaction, id);
    if (!options.types) return forget(tables, transaction, id);
    const listed = `any (${textsIn("$1")})`;
    await transaction.query(`delete from ${s}.subscriptions where handler_id = ${id} and type = ${listed}`, [types]);
    const condition = `${typeOfWork(tables)} = ${listed}`;
    return dropWork(tables, transaction, id, condition, [types]);
  });
}
