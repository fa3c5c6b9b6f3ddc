import type { Json, JsonObject } from "@vicander/core";

const LOCAL = "#/$defs/";
/** What these keywords hold is data, whatever it looks like. */
const DATA_KEYWORDS = ["const", "default", "enum", "examples"];

type Renames = ReadonlyMap<string, string>;

/**
 * The schema of a recursive field refers to its own `$defs` as if it were a whole document. Once it is part of a
 * larger one, those definitions have to move to that document's root.
 */
export class SchemaDefinitions {
  readonly all: Record<string, Json> = {};
  readonly #place: string;
  /** By the text of a `$defs`, so that a field used twice is defined once. */
  readonly #renames = new Map<string, Renames>();
  #count = 0;

  /** `place` is the reference to where `all` will be put, such as `#/$defs/`. */
  constructor(place: string) {
    this.#place = place;
  }

  /** A copy with no `$defs`, whose references lead into `all`. */
  hoist({ $defs, ...schema }: JsonObject, outer: Renames = new Map()): JsonObject {
    const renames = $defs ? this.#define(Object($defs)) : outer;
    const visit = (json: Json): Json => {
      if (typeof json !== "object" || json === null) return json;
      // `Array.isArray` does not narrow a read-only array away.
      return Array.isArray(json) ? json.map(visit) : this.hoist(json as JsonObject, renames);
    };
    return mapValues(schema, (value, keyword) => {
      if (keyword === "$ref") return renames.get(String(value)) ?? value;
      if (keyword === "properties") return mapValues(Object(value), visit);
      return DATA_KEYWORDS.includes(keyword) ? value : visit(value);
    });
  }

  #define(definitions: Readonly<Record<string, JsonObject>>): Renames {
    const text = JSON.stringify(definitions);
    const known = this.#renames.get(text);
    if (known) return known;
    const named = Object.entries(definitions).map(([key, schema]) => ({ key, schema, name: `Shape${++this.#count}` }));
    const renames = new Map(named.map(({ key, name }) => [LOCAL + key, this.#place + name]));
    this.#renames.set(text, renames);
    for (const { name, schema } of named) this.all[name] = this.hoist(schema, renames);
    return renames;
  }
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
