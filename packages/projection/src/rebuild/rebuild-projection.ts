import { checkOptions, definitionError, option } from "@vicander/core/internal";
import type { OutboxNode } from "@vicander/outbox/internal";
import type { PostgresReadModelStorage } from "@vicander/postgres/internal";
import { findProjection, type ProjectionApp, type ProjectionRef } from "../app-projections.js";
import { deliveryOf } from "../lag.js";
import { Rebuild, type RebuildOptions } from "./rebuild.js";

export interface RebuildResult {
  /** Events replayed, rejected ones included. */
  readonly events: number;
  readonly rejected: number;
  /** Rows in the table afterwards. */
  readonly rows: number;
  /** Events it follows that had been pruned. More than 0 only with `allowPruned`. */
  readonly pruned: number;
  readonly durationMs: number;
}

/**
 * Replays a projection's stored events into a shadow table, then swaps the rows in, in one transaction. Writers,
 * workers and readers keep running. If it fails, is stopped or is killed, the table stays as it was. The app need
 * not be started.
 *
 * Rejects with `history_pruned`, `rebuild_failed` (an event cannot be applied) or `rebuild_superseded` (a later
 * rebuild of the same projection took over).
 *
 * @example await rebuildProjection(app, ListStats, { onProgress: ({ done, total }) => console.log(done, total) });
 */
export async function rebuildProjection(
  { "~host": host }: ProjectionApp,
  projection: ProjectionRef,
  options: RebuildOptions = {},
): Promise<RebuildResult> {
  const owner = "rebuildProjection()";
  checkOptions(owner, options, {
    // The text "false", as from an environment variable, would otherwise give consent to lose data.
    allowPruned: option.where((given) => typeof (given ?? false) === "boolean", "true or false"),
    signal: option.any,
    onProgress: option.any,
  });
  host.refuseReentry(owner, "Call it after that transaction ends, or set transaction: false.");
  const handler = findProjection(host, projection);
  const { name } = handler;
  const storage = host.store?.readModel(name);
  if (!storage || !("layout" in storage)) {
    throw definitionError(`${owner} needs stored history, so the app's store must be a postgresStore().`);
  }
  // A store whose tables have layouts is PostgreSQL's, and its delivery is an outbox.
  const live = storage as PostgresReadModelStorage;
  const rebuild = new Rebuild(handler, deliveryOf(host, name) as OutboxNode, live, options);

  const startedAt = performance.now();
  const soFar = () => ({ events: rebuild.replay.events, durationMs: performance.now() - startedAt });
  const attributes = { "messaging.system": "vicander", "messaging.consumer.group.name": name };
  return host.telemetry.span(`rebuild ${name}`, { attributes }, async () => {
    try {
      const result = { ...(await rebuild.run()), ...soFar(), rejected: rebuild.replay.rejected };
      host.telemetry.emit("rebuild", { projection: name, outcome: "ok", ...soFar() });
      return result;
    } catch (error) {
      host.telemetry.emit("rebuild", { projection: name, outcome: "failed", ...soFar(), error });
      throw error;
    }
  });
}
