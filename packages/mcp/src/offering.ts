import type { Dependency } from "@vicander/core";
import { checkOptions, definitionError, option } from "@vicander/core/internal";
import {
  type AccessRequest,
  type Authorize,
  checkOptionTypes,
  type Exposable,
  type Exposed,
  endpointsOf,
  type ServedApp,
} from "@vicander/core/serving";
import { type Resource, resourcesOf } from "./resources.js";
import { type Tool, toolOf } from "./tools.js";

const OWNER = "mcpServer()";
const OPTIONS = [
  "name",
  "version",
  "instructions",
  "commands",
  "queries",
  "resources",
  "readOnly",
  "authorize",
  "visible",
];

export interface McpServerOptions<Provided extends string = string> {
  readonly name: string;
  readonly version: string;
  /** Tells the model what the server is for, and how its tools fit together. */
  readonly instructions?: string | undefined;
  readonly commands?: readonly Exposed<Exposable<"command", Provided>>[] | undefined;
  readonly queries?: readonly Exposed<Exposable<"query", Provided>>[] | undefined;
  /** Repositories and projections to read by identity and by their `findBy` fields. `name` is the URI scheme. */
  readonly resources?: readonly Exposed<Dependency<Provided>>[] | undefined;
  /** Offer no command, on any transport. Default: `false`. */
  readonly readOnly?: boolean | undefined;
  /** Asked before every call and read. Default: everything listed is allowed. */
  readonly authorize?: Authorize | undefined;
  /** Whether a tool or resource exists for this caller. Unless it says `true`, that one is neither listed nor usable. */
  readonly visible?: ((request: Omit<AccessRequest, "input">) => boolean | Promise<boolean>) | undefined;
}

/** All that a server has to offer, checked and described once. */
export interface Offering {
  readonly app: ServedApp;
  readonly options: McpServerOptions;
  readonly tools: ReadonlyMap<string, Tool>;
  /** By URI scheme. */
  readonly resources: ReadonlyMap<string, Resource>;
}

export function offeringOf(app: ServedApp, options: McpServerOptions): Offering {
  checkOptions(OWNER, options, Object.fromEntries(OPTIONS.map((name) => [name, option.any])));
  checkOptionTypes(OWNER, options);
  if (typeof options.name !== "string" || typeof options.version !== "string") {
    throw definitionError(`${OWNER} needs a name and a version to show to clients, such as "todo" and "1.0.0".`);
  }
  const endpoints = endpointsOf(OWNER, app, options);
  const tools = new Map(Array.from(endpoints, ([name, endpoint]) => [name, toolOf(endpoint)]));
  return { app, options, tools, resources: resourcesOf(OWNER, app, options.resources ?? []) };
}
