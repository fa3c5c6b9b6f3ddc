import type { AnyEventType, Fields, Handler } from "@vicander/core";
import { checkName, checkOptions, definitionError, option } from "@vicander/core/internal";
import type { Command, Query } from "./use-case.js";

export type AnyCommand<N extends string> = Pick<
  Command<Fields, unknown, N>,
  "kind" | "name" | "~definition" | "~useCase"
>;
export type AnyQuery<N extends string> = Pick<Query<Fields, unknown, N>, "kind" | "name" | "~definition" | "~useCase">;

export interface BoundedContext<
  C extends AnyCommand<string> = AnyCommand<string>,
  Q extends AnyQuery<string> = AnyQuery<string>,
  H extends Handler<string> = Handler<string>,
> {
  readonly name: string;
  readonly description: string;
  readonly commands: readonly C[];
  readonly queries: readonly Q[];
  /** The events it owns. Other contexts may handle them, but not list them here. */
  readonly publishes: readonly AnyEventType[];
  /** Its handlers and projections. */
  readonly handlers: readonly H[];
}

/** A context whose parts need no more than `Provided`. */
export type ContextNeeding<Provided extends string> = BoundedContext<
  AnyCommand<Provided>,
  AnyQuery<Provided>,
  Handler<Provided>
>;

/** `T`, inferred from the lists alone. `NoInfer` would stay around a union, and make one route of all its use cases. */
export type Uninferred<T> = [T][T extends unknown ? 0 : never];

function checkList<T>(owner: string, list: readonly T[], maker: string, fits: (item: T) => unknown): readonly T[] {
  if (!Array.isArray(list)) throw definitionError(`${owner} must be an array.`);
  const wrong = list.findIndex((item) => !item || !fits(item));
  if (wrong >= 0) throw definitionError(`${owner}[${wrong}] was not made by ${maker}.`);
  return Object.freeze([...new Set(list)]);
}

/**
 * Groups one part of the domain, to be registered as one. The app checks at start-up that it has all the context needs.
 *
 * @example
 * const Todo = boundedContext("Todo", { description: "Lists", commands: [AddItem], publishes: [ItemAdded] });
 * createApp({ store, contexts: [Todo] });
 */
export function boundedContext<
  C extends AnyCommand<string> = never,
  Q extends AnyQuery<string> = never,
  H extends Handler<string> = never,
>(
  name: string,
  parts: {
    description: string;
    commands?: readonly C[];
    queries?: readonly Q[];
    publishes?: readonly AnyEventType[];
    handlers?: readonly H[];
  },
): BoundedContext<Uninferred<C>, Uninferred<Q>, Uninferred<H>> {
  checkName("A bounded context", name);
  const owner = `The context "${name}"`;
  checkOptions(owner, parts, {
    description: option.required(option.text, "a description"),
    commands: option.list,
    queries: option.list,
    publishes: option.list,
    handlers: option.list,
  });
  const { description, commands = [], queries = [], publishes = [], handlers = [] } = parts;
  return Object.freeze({
    name,
    description,
    commands: checkList(`${owner}: commands`, commands, "command()", ({ kind }) => kind === "command"),
    queries: checkList(`${owner}: queries`, queries, "query()", ({ kind }) => kind === "query"),
    publishes: checkList(`${owner}: publishes`, publishes, "event()", (type) => type["~upcast"]),
    handlers: checkList(`${owner}: handlers`, handlers, "handler() or projection()", (item) => item["~handler"]),
  });
}

/** Refuses contexts that share a name, a use case's name or an event. */
export function checkBoundaries(contexts: readonly BoundedContext[]): void {
  checkList("contexts", contexts, "boundedContext()", ({ publishes }) => publishes);
  const owners = new Map<string, string>();
  for (const { name, commands, queries, publishes } of contexts) {
    const claims = [
      `The context "${name}"`,
      ...[...commands, ...queries].map((useCase) => `The use case "${useCase.name}"`),
      ...publishes.map(({ type }) => `The event "${type}"`),
    ];
    for (const claim of claims) {
      const owner = owners.get(claim);
      if (owner !== undefined) {
        const where = owner === name ? "" : `, in "${owner}" and in "${name}"`;
        throw definitionError(`${claim} is listed twice${where}. Keep one, or rename the other.`);
      }
      owners.set(claim, name);
    }
  }
}
