import type {
  AnyEventType,
  CallContext,
  Dependency,
  EventOf,
  Fields,
  IfProvided,
  Json,
  JsonObject,
} from "@vicander/core";
import {
  checkOptions,
  definitionError,
  FieldSet,
  type Host,
  jsonSchemaOf,
  modelCodecOf,
  option,
  wiringOption,
} from "@vicander/core/internal";
import { type AccessRequest, type Authorize, checkAccess } from "./authorization.js";
import { type CallingApp, type CallLimits, LIMIT_RULES, runBounded } from "./bounded-call.js";
import { type Looseness, mendInput } from "./loose-input.js";
import { SchemaDefinitions } from "./schema-definitions.js";

/** What AI providers accept as a tool's name, and a URL as a segment. */
const EXPOSED_NAME = /^[A-Za-z0-9_-]{1,64}$/;

type Kind = "command" | "query";
type Sensitive = "keep" | "omit";

/** A command or query whose needs are among `Provided`. */
export interface Exposable<Kind extends "command" | "query", Provided extends string> extends Dependency<Provided> {
  readonly kind: Kind;
  readonly name: string;
  readonly description: string;
  readonly input: Fields;
  readonly output?: unknown;
  readonly errors?: readonly string[] | undefined;
  readonly "~definition": { readonly transaction: boolean; readonly codes?: readonly string[] | undefined };
}

/** When a query's result may have changed. */
export interface Live<E extends AnyEventType = AnyEventType, In = Readonly<Record<string, unknown>>> {
  readonly on: readonly E[];
  /** Whether this event matters to a watcher with this input. It is asked for each, so keep it quick. Default: yes. */
  when?(event: EventOf<E>, input: In): boolean;
}

/** A use case under its name in snake_case, or `{ use, name }` to choose the name. Only HTTP heeds a query's `live`. */
export type Exposed<Kind extends "command" | "query", Provided extends string> =
  | Exposable<Kind, Provided>
  | {
      readonly use: Exposable<Kind, Provided>;
      readonly name?: string;
      readonly live?: Kind extends "query" ? Live : never;
    };

/** What a listed use case needs. */
export type NeedsOf<Entry> =
  (Entry extends { readonly use: infer Use } ? Use : Entry) extends Dependency<infer Needs> ? Needs : never;

/** A list of use cases, or a sentence for the compiler's error if the app lacks what they need. */
export type Listed<Entry, Kind extends "command" | "query", Provided extends string> = IfProvided<
  NeedsOf<Entry>,
  Provided,
  readonly Entry[],
  readonly Exposed<Kind, Provided>[]
>;

/** An app, as far as serving it goes. */
interface ServedApp extends CallingApp {
  readonly "~host": Host;
}

interface Lists {
  readonly commands?: readonly Exposed<"command", string>[] | undefined;
  readonly queries?: readonly Exposed<"query", string>[] | undefined;
}

interface OutsideCall {
  /** The input in its JSON form. */
  readonly json: unknown;
  readonly looseness: Looseness | undefined;
  /** Is shown the input once it has been read and let in. */
  readonly admitted?: ((input: AccessRequest["input"]) => void) | undefined;
  /** What becomes of the result's sensitive fields. */
  readonly sensitive: Sensitive;
  readonly authorize: Authorize | undefined;
  readonly context: CallContext;
  readonly signal: AbortSignal;
  readonly limits: CallLimits;
  readonly idempotencyKey: string | undefined;
}

/** A use case under the name that callers know. JSON goes in, and JSON comes out. */
export class Endpoint {
  /** Rejects unless `authorize` is absent or says yes. For what a transport reads without an endpoint. */
  static readonly checkAccess: typeof checkAccess = checkAccess;
  /** Runs a use case within a transport's limits, for what it reads without an endpoint. */
  static readonly runBounded: typeof runBounded = runBounded;
  /** The rules for the options that set those limits. */
  static readonly limitRules: typeof LIMIT_RULES = LIMIT_RULES;
  /** Puts the schemas of endpoints into one document. */
  static readonly SchemaDefinitions: typeof SchemaDefinitions = SchemaDefinitions;

  private constructor(
    private readonly app: ServedApp,
    readonly name: string,
    readonly use: Exposable<Kind, string>,
    readonly live: Live | undefined,
  ) {}

  /** The listed use cases. It throws for whatever would fail only when one is called. */
  static list(owner: string, app: ServedApp, { commands = [], queries = [] }: Lists): Endpoint[] {
    const listed = [
      ...commands.map((entry, index) => named(owner, "command", `commands[${index}]`, entry)),
      ...queries.map((entry, index) => named(owner, "query", `queries[${index}]`, entry)),
    ];
    const owners = new Map<string, string>();
    return listed.map(({ name, use, live }) => {
      const taken = owners.get(name);
      owners.set(name, use.name);
      if (taken) {
        throw definitionError(
          `${owner}: ${taken} and ${use.name} are both exposed as "${name}". Rename one with { use, name }.`,
        );
      }
      app["~host"].checkProvided(`${owner}: ${use.name}`, { use });
      return new Endpoint(app, name, use, live);
    });
  }

  /** A name as callers see it by default: in snake_case. */
  static nameOf(name: string): string {
    const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z][a-z])/g, "$1 $2");
    return words.toLowerCase().replace(/[\s.:/_-]+/g, "_");
  }

  /** A key commits with its command, so one that runs without a transaction refuses it. */
  get honoursIdempotencyKey(): boolean {
    return this.use.kind === "command" && this.use["~definition"].transaction;
  }

  /** At any depth. */
  get hasSensitiveInput(): boolean {
    return FieldSet.of(this.use.input).members.some(([, spec]) => spec.holds(({ sensitive }) => sensitive));
  }

  /** `more` are arguments that the transport adds. */
  inputSchema(more?: Fields): JsonObject {
    return jsonSchemaOf(FieldSet.of({ ...this.use.input, ...more }), { direction: "input" });
  }

  /** `undefined` when the use case declares no output. */
  outputSchema(sensitive: Sensitive): JsonObject | undefined {
    const schema = this.#output && jsonSchemaOf(this.#output, { direction: "output", sensitive });
    const model = modelCodecOf(this.use.output);
    if (!model) return schema;
    return { title: model.name, ...(model.description !== undefined && { description: model.description }), ...schema };
  }

  async call(call: OutsideCall): Promise<Json> {
    const { looseness, sensitive, authorize, context, signal, idempotencyKey } = call;
    const { app, name, use } = this;
    const { logger } = app["~host"].telemetry;
    const options = {
      "~read": { mode: "json", coerce: looseness !== undefined },
      // After reading, so that another spelling of a value cannot slip past a rule about it.
      async "~admit"(input: AccessRequest["input"]) {
        await checkAccess(authorize, { kind: use.kind, name, use, input, context }, logger);
        call.admitted?.(input);
      },
      context,
      signal,
      idempotencyKey,
    };
    const json = looseness ? mendInput(use.input, call.json, looseness) : call.json;
    const result = await runBounded(app, use, json, options, call.limits);
    return this.#output?.encode(Object(result), { sensitive }) ?? FieldSet.encodeUndeclared(result, { sensitive });
  }

  get #output(): FieldSet | undefined {
    const { output } = this.use;
    // An output is a model class or fields, as its declaration has checked.
    return output === undefined ? undefined : FieldSet.of(modelCodecOf(output)?.fields ?? (output as Fields));
  }
}

function named(
  owner: string,
  kind: Kind,
  place: string,
  entry: Exposed<Kind, string>,
): Pick<Endpoint, "name" | "use" | "live"> {
  const renamed = typeof entry === "object" && entry !== null && "use" in entry;
  const rules = { use: option.any, name: option.any, ...(kind === "query" && { live: option.any }) };
  if (renamed) checkOptions(`${owner}: ${place}`, entry, rules);
  const { use, live, name: chosen } = renamed ? entry : { use: entry };
  if (live !== undefined)
    checkOptions(`${owner}: ${place}, in live,`, live, { on: wiringOption.events, when: option.callback });
  if (use?.kind !== kind) {
    throw definitionError(
      `${owner}: ${place} is not a ${kind}. List it where it belongs; if it is imported, look for an import cycle.`,
    );
  }
  if (!use.description?.trim()) {
    throw definitionError(`${owner}: ${use.name} has no description. Write one: callers choose what to call by it.`);
  }
  const name = chosen === undefined ? Endpoint.nameOf(use.name) : chosen;
  if (typeof name !== "string" || !EXPOSED_NAME.test(name)) {
    throw definitionError(
      `${owner}: ${use.name} cannot be exposed as ${JSON.stringify(name)}. List it as { use, name }, with 1 to 64 of a-z, A-Z, 0-9, _ and -.`,
    );
  }
  return { name, use, live };
}
