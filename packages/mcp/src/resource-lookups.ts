import { query } from "@vicander/application";
import { BusinessError, type Dependency, field, type JsonObject } from "@vicander/core";
import { FieldSet, type StoredDefinition } from "@vicander/core/internal";
import type { Endpoint } from "@vicander/serving";

export const MAX_ENTRIES = 100;

/** What a repository and a read model have in common. */
interface Rows {
  get(identity: string): Promise<object>;
  list(criteria: { filter: object; limit: number }): Promise<object[]>;
}

/** One way to read a resource. It is an ordinary query, and so is read-only, logged and traced like any other. */
export interface Lookup {
  readonly field: string;
  /** The query's input, from the text in the URI. It throws a business error for text that names nothing. */
  inputOf(text: string): Readonly<Record<string, unknown>>;
  readonly query: Endpoint["use"];
}

function rowJson({ fields, key }: StoredDefinition, row: object): JsonObject {
  const json = FieldSet.of(fields).encode(row, { sensitive: "omit" });
  // A composite identity is no field, and a client needs it to read the row again.
  return key.name in fields ? json : { [key.name]: Reflect.get(row, key.name), ...json };
}

// A dependency with a stored definition is a repository or a projection.
const usesOf = (use: Dependency<string>) => ({ rows: use as Dependency<string, Rows, Rows> });

export function lookupByIdentity(use: Dependency<string>, stored: StoredDefinition): Lookup {
  const { name, key } = stored;
  return {
    field: key.name,
    inputOf(text) {
      const identity = key.parse(text);
      if (identity !== undefined) return { [key.name]: identity };
      throw new BusinessError("not_found", `There is no ${name} with that ${key.name}.`, { entity: name });
    },
    query: query(`${name} by ${key.name}`, {
      description: `Reads one ${name}`,
      input: { [key.name]: field.string() },
      uses: usesOf(use),
      execute: async (input, { rows }) => rowJson(stored, await rows.get(String(input[key.name]))),
    }),
  };
}

export function lookupByField(use: Dependency<string>, stored: StoredDefinition, name: string): Lookup {
  // Without the field's checks, which a stored value may be older than.
  const input = FieldSet.of(stored.fields).typesOf([name]);
  return {
    field: name,
    inputOf: (text) => input.read({ [name]: text }, { mode: "json", coerce: true }).unwrap(),
    query: query(`${stored.name} by ${name}`, {
      description: `Reads each ${stored.name} with one ${name}`,
      input: input.fields,
      uses: usesOf(use),
      async execute(filter, { rows }) {
        const found = await rows.list({ filter, limit: MAX_ENTRIES + 1 });
        const entries = found.slice(0, MAX_ENTRIES).map((row) => rowJson(stored, row));
        return { entries, truncated: found.length > MAX_ENTRIES };
      },
    }),
  };
}
