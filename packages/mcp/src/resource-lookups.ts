import { query } from "@vicander/application";
import { BusinessError, type CallContext, type Dependency, field, type JsonObject, type Slice } from "@vicander/core";
import { FieldSet, type StoredDefinition } from "@vicander/core/internal";
import type { Endpoint } from "@vicander/serving";

export const MAX_ENTRIES = 100;

/** What a repository and a read model have in common. */
interface Rows {
  get(identity: string): Promise<object>;
  slice(criteria: { filter: object; limit: number; after: string | null }): Promise<Slice<object>>;
}

/** What is offered as a resource. */
export interface Source {
  readonly use: Dependency<string>;
  readonly stored: StoredDefinition;
  allows(row: object, context: CallContext): boolean;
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

export function lookupByIdentity({ use, stored, allows }: Source): Lookup {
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
      async execute(input, { rows }, { context }) {
        const row = await rows.get(String(input[key.name]));
        if (allows(row, context)) return rowJson(stored, row);
        throw new BusinessError("forbidden", `You are not allowed to read this ${name}.`, { entity: name });
      },
    }),
  };
}

export function lookupByField({ use, stored, allows }: Source, name: string): Lookup {
  // Without the field's checks, which a stored value may be older than.
  const input = FieldSet.of(stored.fields).typesOf([name]);
  return {
    field: name,
    inputOf: (text) => input.read({ [name]: text }, { mode: "json", coerce: true }).unwrap(),
    query: query(`${stored.name} by ${name}`, {
      description: `Reads each ${stored.name} with one ${name}`,
      input: input.fields,
      uses: usesOf(use),
      async execute(filter, { rows }, { context }) {
        const found: object[] = [];
        let after: string | null = null;
        do {
          const slice: Slice<object> = await rows.slice({ filter, limit: MAX_ENTRIES, after });
          found.push(...slice.entries.filter((row) => allows(row, context)));
          after = slice.nextCursor;
        } while (after && found.length <= MAX_ENTRIES);
        const entries = found.slice(0, MAX_ENTRIES).map((row) => rowJson(stored, row));
        return { entries, truncated: found.length > MAX_ENTRIES };
      },
    }),
  };
}
