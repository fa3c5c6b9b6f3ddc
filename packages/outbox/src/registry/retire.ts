import { InfrastructureError } from "@vicander/core";
import { checkOptions, clip, definitionError, option, suggest } from "@vicander/core/internal";
import { shutOut } from "../storage/locks.js";
import { type Tables, textsIn } from "../storage/tables.js";
import { deliveriesWhere, dropWork } from "../storage/work.js";
import { betweenPublishers } from "./between-publishers.js";
import { forget } from "./changes.js";
import { EVERY_TYPE, findHandler, type StoredHandler } from "./stored-handlers.js";

export interface RetireOptions {
  handler: string;
  /** Retires the handler from these event types only, where `"*"` is its subscription to every type. Default: the whole handler. */
  types?: readonly string[] | undefined;
}

/** The types as they are stored. */
async function readTypes(tables: Tables, { id, name, types: current }: StoredHandler, given: readonly string[]) {
  if (!Array.isArray(given) || given.length === 0) {
    throw definitionError(
      "retire(): types must list one or more event types. Leave it out to retire the whole handler.",
    );
  }
  const types = given.map((type) => (type === "*" && current.includes(EVERY_TYPE) ? EVERY_TYPE : type));
  const leftOver = types.every((type) => current.includes(type))
    ? []
    : await tables.read<{ type: string }>(
        `select distinct type from ${deliveriesWhere(tables, `handler_id = ${id}`)} d`,
      );
  const subscribed = [...new Set([...current, ...leftOver.map(({ type }) => type)])];
  const unknown = types.find((type) => !subscribed.includes(type));
  if (unknown === undefined) return types;
  throw new InfrastructureError(
    "unknown_subscription",
    `The handler "${name}" is not subscribed to ${JSON.stringify(clip(String(unknown), 100))}. ${suggest(
      String(unknown),
      subscribed.map((type) => type || "*"),
    )}`,
  );
}

/** Resolves with the number of deliveries dropped. */
export async function retire(tables: Tables, options: RetireOptions): Promise<number> {
  checkOptions("retire()", options, { handler: option.any, types: option.any });
  const { s } = tables;
  const handler = await findHandler(tables, options.handler);
  const { id, name } = handler;
  const types = JSON.stringify(
    options.types === undefined ? handler.types : await readTypes(tables, handler, options.types),
  );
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
  const listed = `type = any (${textsIn("$1")})`;
  await betweenPublishers(tables, (transaction) =>
    transaction.query(`delete from ${s}.subscriptions where handler_id = ${id} and ${listed}`, [types]),
  );
  // This part grows with the backlog, so publishers do not wait for it. If it is cut short, retiring again ends it.
  return tables.transaction(async (transaction) => {
    await shutOut(tables, transaction, id);
    const subscribed = `(select type from ${s}.subscriptions where handler_id = ${id})`;
    const unsubscribed = `type not in ${subscribed} and '' not in ${subscribed}`;
    const dropped = await dropWork(tables, transaction, id, unsubscribed);
    // Should such a schedule come back, it starts afresh and owes no ticks for the time between.
    await transaction.query(
      `delete from ${s}.schedules where name = any (${textsIn("$1")})
         and name not in (select type from ${s}.subscriptions)
         and not exists (select from ${s}.workers w where expires_at > now() and jsonb_exists(w.schedules, name))`,
      [types],
    );
    if (!options.types) await forget(tables, transaction, id);
    return dropped;
  });
}
