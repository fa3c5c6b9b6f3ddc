import type { ResourceTemplateType } from "@modelcontextprotocol/server";
import type { Runner } from "@vicander/application";
import type { CallContext, Dependency } from "@vicander/core";
import { checkOptions, definitionError, option, type StoredDefinition } from "@vicander/core/internal";
import { Endpoint } from "@vicander/serving";
import { type Lookup, lookupByField, lookupByIdentity, MAX_ENTRIES, type Source } from "./resource-lookups.js";

const URI_SCHEME = /^[a-z][a-z0-9+.-]*$/;
/** Clients fetch or rewrite these themselves. */
const TAKEN_SCHEMES = ["file", "ftp", "http", "https", "ws", "wss"];

/** A repository or projection, alone or with options. */
export type ExposedResource<Provided extends string> =
  | Dependency<Provided>
  | {
      readonly use: Dependency<Provided>;
      /** The URI scheme. Default: its name in kebab-case. */
      readonly name?: string | undefined;
      /** Whether this caller may read a row. Unless it returns `true`, the row is `forbidden`, or left out of a list. */
      authorize?(row: object, call: { readonly context: CallContext }): boolean;
    };

/** An aggregate or read model under a URI scheme. */
export interface Resource {
  readonly kind: "resource";
  /** The scheme. */
  readonly name: string;
  readonly use: Dependency<string>;
  readonly byIdentity: Lookup;
  readonly byField: readonly Lookup[];
  readonly templates: readonly ResourceTemplateType[];
}

function templatesOf(scheme: string, stored: StoredDefinition, fields: readonly string[]): ResourceTemplateType[] {
  const { name, key, description } = stored;
  const mimeType = "application/json";
  const identity = key.parts.length > 1 ? `identity: ${key.parts.join(", ")}, joined by colons` : key.name;
  return [
    {
      name: scheme,
      uriTemplate: `${scheme}://{${key.name}}`,
      description: `One ${name}, by its ${identity}.${description ? ` ${description}` : ""}`,
      mimeType,
    },
    ...fields.map((field) => ({
      name: `${scheme}-by-${field}`,
      uriTemplate: `${scheme}://by/${field}/{${field}}`,
      description: `Each ${name} with this ${field}, as { entries, truncated }: at most ${MAX_ENTRIES}.`,
      mimeType,
    })),
  ];
}

function resourceOf(owner: string, place: string, entry: ExposedResource<string>): Resource {
  const options = typeof entry === "object" && entry !== null && "use" in entry ? entry : { use: entry };
  checkOptions(`${owner}: ${place}`, options, { use: option.any, name: option.any, authorize: option.callback });
  const { use, authorize } = options;
  const stored = use?.["~binding"]?.stored;
  if (!stored) throw definitionError(`${owner}: ${place} is not a repository or a projection.`);
  if (use["~binding"].acrossTenants) {
    throw definitionError(
      `${owner}: ${place} is acrossTenants(), in which one id may name several rows. Offer a query instead.`,
    );
  }
  const name = options.name ?? Endpoint.nameOf(stored.name).replaceAll("_", "-");
  if (typeof name !== "string" || !URI_SCHEME.test(name) || TAKEN_SCHEMES.includes(name)) {
    throw definitionError(
      `${owner}: ${stored.name} cannot have the URI scheme "${name}". List it as { use, name }, with a name of your own in a-z, 0-9 and -.`,
    );
  }
  // A lookup by a sensitive field would put the value in a URI, and confirm a guess at it.
  const fields = stored.findBy.filter((field) => !stored.fields[field]?.["~spec"].sensitive);
  const source: Source = { use, stored, allows: (row, context) => !authorize || authorize(row, { context }) === true };
  return {
    kind: "resource",
    name,
    use,
    byIdentity: lookupByIdentity(source),
    byField: fields.map((field) => lookupByField(source, field)),
    templates: templatesOf(name, stored, fields),
  };
}

export function resourcesOf(
  owner: string,
  app: Runner<never>,
  entries: readonly ExposedResource<string>[],
): ReadonlyMap<string, Resource> {
  const resources = new Map<string, Resource>();
  for (const [index, entry] of entries.entries()) {
    const resource = resourceOf(owner, `resources[${index}]`, entry);
    if (resources.has(resource.name)) {
      throw definitionError(
        `${owner}: two resources have the scheme "${resource.name}". Rename one with { use, name }.`,
      );
    }
    app["~host"].checkProvided(`${owner}: resources[${index}]`, { use: resource.use });
    resources.set(resource.name, resource);
  }
  return resources;
}
