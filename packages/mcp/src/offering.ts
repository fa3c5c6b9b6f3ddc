import type { Runner } from "@vicander/application";
import { checkOptions, option } from "@vicander/core/internal";
import { Endpoint } from "@vicander/serving";
import type { AccessRequest, Authorize, Exposed } from "@vicander/serving/public";
import { type ExposedResource, type Resource, resourcesOf } from "./resources.js";
import { type Tool, toolOf } from "./tools.js";

const OWNER = "mcpServer()";
const INFO = option.required(option.text, 'a name and a version to show to clients, such as "todo" and "1.0.0"');
const OPTIONS = {
  name: INFO,
  version: INFO,
  instructions: option.any,
  commands: option.list,
  queries: option.list,
  resources: option.list,
  readOnly: option.flag,
  authorize: option.callback,
  visible: option.callback,
  ...Endpoint.limitRules,
};

export interface McpServerOptions<
  Provided extends string = string,
  Commands = readonly Exposed<"command", Provided>[],
  Queries = readonly Exposed<"query", Provided>[],
> {
  readonly name: string;
  readonly version: string;
  /** Tells the model what the server is for, and how its tools fit together. */
  readonly instructions?: string | undefined;
  readonly commands?: Commands | undefined;
  readonly queries?: Queries | undefined;
  /** Repositories and projections to read by identity and by their `findBy` fields. */
  readonly resources?: readonly ExposedResource<Provided>[] | undefined;
  /** Offer no command, on any transport. Default: `false`. */
  readonly readOnly?: boolean | undefined;
  /** Asked before every call and read. Default: everything listed is allowed. */
  readonly authorize?: Authorize | undefined;
  /** Whether a tool or resource exists for this caller. Unless it says `true`, that one is neither listed nor usable. */
  readonly visible?: ((request: Omit<AccessRequest, "input">) => boolean | Promise<boolean>) | undefined;
  /** The time that a call has in all. Past it: `call_timeout`. Default: 120,000. */
  readonly timeoutMs?: number | undefined;
  /** How long a call may wait for a database connection. Past it: `overloaded`. Default: 10,000. */
  readonly maxWaitMs?: number | undefined;
  /** With this many calls waiting for a connection, one more is `overloaded` at once. Default: 1,000. */
  readonly maxWaiting?: number | undefined;
}

/** All that a server has to offer, checked and described once. */
export interface Offering {
  readonly app: Runner<never>;
  readonly options: McpServerOptions;
  readonly tools: ReadonlyMap<string, Tool>;
  /** By URI scheme. */
  readonly resources: ReadonlyMap<string, Resource>;
}

export function offeringOf(app: Runner<never>, options: McpServerOptions): Offering {
  checkOptions(OWNER, options, OPTIONS);
  const tools = new Map(Endpoint.list(OWNER, app, options).map((endpoint) => [endpoint.name, toolOf(endpoint)]));
  return { app, options, tools, resources: resourcesOf(OWNER, app, options.resources ?? []) };
}
