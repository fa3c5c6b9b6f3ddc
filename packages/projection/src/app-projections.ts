import { InfrastructureError } from "@vicander/core";
import { clip, type HandlerDefinition, type Host, suggest } from "@vicander/core/internal";
import { type Lag, lagIn, type WaitOptions, waitUntilCaughtUp } from "./lag.js";
import type { ProjectionHandler } from "./projection.js";

/** An app made by `createApp()`. */
export interface ProjectionApp {
  readonly "~host": Host;
}

/** A projection, or its name. */
export type ProjectionRef = string | { readonly name: string };

export interface ProjectionStatus extends Lag {
  readonly name: string;
  readonly description: string | undefined;
  /** The types of the events it follows. */
  readonly events: readonly string[];
}

function isProjection(handler: HandlerDefinition): handler is ProjectionHandler {
  return handler.readModel !== undefined;
}

function nameOf(projection: ProjectionRef): string {
  return typeof projection === "string" ? projection.trim() : String(projection?.name);
}

function unknownProjection(name: string, known: readonly { name: string }[]): InfrastructureError {
  const hint =
    known.length > 0
      ? suggest(
          name,
          known.map((each) => each.name),
        )
      : "List it under handlers.";
  return new InfrastructureError(
    "unknown_projection",
    `The app has no projection named ${JSON.stringify(clip(name, 100))}. ${hint}`,
  );
}

/** By name, since the clauses that count are those of the projection that the app was given. */
export function findProjection(host: Host, projection: ProjectionRef): ProjectionHandler {
  const name = nameOf(projection);
  const known = host.handlers.retryable.filter(isProjection);
  const found = known.find((handler) => handler.name === name);
  if (found) return found;
  throw unknownProjection(name, known);
}

/** The projections among an app's handlers, each with its lag. */
export async function listProjections({ "~host": host }: ProjectionApp): Promise<ProjectionStatus[]> {
  host.refuseReentry("listProjections()");
  const projections = host.handlers.retryable.filter(isProjection);
  if (!host.delivery || projections.length === 0) return [];
  await host.delivery.prepare();
  const statuses = await host.delivery.status();
  return projections.map(({ name, readModel, on }) => ({
    name,
    description: readModel?.description,
    events: on.map(({ type }) => type),
    ...lagIn(statuses, name),
  }));
}

/**
 * Resolves once the projection has applied every event committed before the call, whichever node delivers them.
 * Rejects with `projection_behind` when the time is up.
 *
 * @example
 * await app.run(AddItem, { listId, title });
 * await waitForProjection(app, ListStats, { timeoutMs: 2000 });
 */
export async function waitForProjection(
  { "~host": host }: ProjectionApp,
  projection: ProjectionRef,
  options: WaitOptions = {},
): Promise<void> {
  const name = nameOf(projection);
  const known = host.store?.definitions.filter(({ kind }) => kind === "readModel") ?? [];
  if (!known.some((definition) => definition.name === name)) throw unknownProjection(name, known);
  await waitUntilCaughtUp(host, name, options);
}
