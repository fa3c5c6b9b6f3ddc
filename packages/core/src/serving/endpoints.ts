import { definitionError } from "../errors/making-errors.js";
import type { CallContext } from "../events/domain-event.js";
import type { Fields } from "../fields/field.js";
import { checkOptions, option } from "../options.js";
import type { Dependency, Host } from "../ports/extension.js";

/** What AI providers accept as a tool's name, and a URL as a segment. */
const EXPOSED_NAME = /^[A-Za-z0-9_-]{1,64}$/;

/** A command or query whose needs are among `Provided`. */
export interface Exposable<Kind extends "command" | "query", Provided extends string> extends Dependency<Provided> {
  readonly kind: Kind;
  readonly name: string;
  readonly description: string;
  readonly input: Fields;
  readonly output?: unknown;
  readonly "~definition": { readonly transaction: boolean };
}

/** A use case under its name in snake_case, or `{ use, name }` to choose the name. */
export type Exposed<UseCase> = UseCase | { readonly use: UseCase; readonly name: string };

/** An app, as far as serving it goes. */
export interface ServedApp {
  readonly "~host": Pick<Host, "telemetry" | "checkProvided">;
  run(
    useCase: never,
    input: never,
    options: {
      context: CallContext;
      signal: AbortSignal;
      idempotencyKey?: string | undefined;
      "~read"?: { mode: "json"; coerce: boolean };
      "~admit"?: (input: Readonly<Record<string, unknown>>) => Promise<void>;
    },
  ): Promise<unknown>;
}

/** A use case under the name that callers know. */
export interface Endpoint {
  readonly name: string;
  readonly use: Exposable<"command" | "query", string>;
}

interface Lists {
  readonly commands?: readonly Exposed<Exposable<"command", string>>[] | undefined;
  readonly queries?: readonly Exposed<Exposable<"query", string>>[] | undefined;
}

/** A key commits with its command, so one that runs without a transaction refuses it. */
export function honoursIdempotencyKey({ use }: Endpoint): boolean {
  return use.kind === "command" && use["~definition"].transaction;
}

export function snakeCase(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z][a-z])/g, "$1 $2");
  return words.toLowerCase().replace(/[\s.:/_-]+/g, "_");
}

function endpointOf(owner: string, kind: string, place: string, entry: Exposed<Endpoint["use"]>): Endpoint {
  const renamed = typeof entry === "object" && entry !== null && "use" in entry;
  if (renamed) checkOptions(`${owner}: ${place}`, entry, { use: option.any, name: option.any });
  const use = renamed ? entry.use : entry;
  if (use?.kind !== kind) {
    throw definitionError(
      `${owner}: ${place} is not a ${kind}. List it where it belongs; if it is imported, look for an import cycle.`,
    );
  }
  if (!use.description?.trim()) {
    throw definitionError(`${owner}: ${use.name} has no description. Write one: callers choose what to call by it.`);
  }
  const name = renamed ? entry.name : snakeCase(use.name);
  if (typeof name !== "string" || !EXPOSED_NAME.test(name)) {
    throw definitionError(
      `${owner}: ${use.name} cannot be exposed as ${JSON.stringify(name)}. List it as { use, name }, with 1 to 64 of a-z, A-Z, 0-9, _ and -.`,
    );
  }
  return { name, use };
}

/** The listed use cases by name. It throws for whatever would fail only when one is called. */
export function endpointsOf(owner: string, app: ServedApp, lists: Lists): ReadonlyMap<string, Endpoint> {
  const listed = [
    ...(lists.commands ?? []).map((entry, index) => endpointOf(owner, "command", `commands[${index}]`, entry)),
    ...(lists.queries ?? []).map((entry, index) => endpointOf(owner, "query", `queries[${index}]`, entry)),
  ];
  const endpoints = new Map<string, Endpoint>();
  for (const endpoint of listed) {
    const { name, use } = endpoint;
    const taken = endpoints.get(name);
    if (taken) {
      throw definitionError(
        `${owner}: ${taken.use.name} and ${use.name} are both exposed as "${name}". Rename one with { use, name }.`,
      );
    }
    app["~host"].checkProvided(`${owner}: ${use.name}`, { use });
    endpoints.set(name, endpoint);
  }
  return endpoints;
}
