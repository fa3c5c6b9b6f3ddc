import type { Instant, Json } from "@vicander/core";
import type { FieldSpec } from "@vicander/core/internal";
import { isJsonColumn } from "./parameters.js";

/** How to read a column as text that no connection setting alters, and turn that into the field's JSON form. */
export interface Selection {
  readonly sql: string;
  parse(text: string): Json;
}

const asIs = (text: string) => text;

function parseJson(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    // Left as text, it is refused by its field, in a message that does not quote it.
    return text;
  }
}

/** Unlike a cast to text, this writes dates in ISO whatever the `DateStyle`. */
export const viaJson = (value: string): string => `to_json(${value}) #>> '{}'`;

/** Takes a timestamp as `to_json` writes it. */
export function instantOfUtc(utc: string): Instant {
  // Padded to six decimals, it is canonical.
  return `${(utc.length === 19 ? `${utc}.` : utc).padEnd(26, "0")}Z` as Instant;
}

export function selectionOf(spec: FieldSpec, value: string): Selection {
  const { kind, item, unquotes } = spec.type;
  if (isJsonColumn(spec)) return { sql: `${value}::text`, parse: parseJson };
  if (item) {
    const each = selectionOf(item, "item");
    return {
      sql: `case when ${value} is not null then to_json(array(select ${each.sql} from unnest(${value}) as items(item)))::text end`,
      parse: (text) => JSON.parse(text).map((one: string | null) => (one === null ? null : each.parse(one))),
    };
  }
  switch (kind) {
    case "integer":
    case "boolean":
      return { sql: `${value}::text`, parse: parseJson };
    case "float":
      // As text it would be rounded where `extra_float_digits` is 0, as some hosts set it.
      return { sql: `encode(float8send(${value}), 'hex')`, parse: (hex) => Buffer.from(hex, "hex").readDoubleBE() };
    case "binary":
      return { sql: `encode(${value}, 'base64')`, parse: asIs };
    case "instant":
      return { sql: viaJson(`${value} at time zone 'UTC'`), parse: instantOfUtc };
    case "date":
    case "localDateTime":
    case "custom":
      return { sql: viaJson(value), parse: unquotes ? parseJson : asIs };
    default:
      return { sql: `${value}::text`, parse: asIs };
  }
}
