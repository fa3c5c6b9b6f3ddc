import type { FieldSpec } from "../fields/field-type.js";
import type { StoredDefinition } from "../ports/storage.js";
import { columnsOf, refusal, scalarColumn } from "./columns.js";
import { readOperand } from "./operand.js";
import type { SortKey } from "./plan.js";

const FORMAT = 1;
const MAX_CURSOR_LENGTH = 1_000_000;
const DAMAGED =
  "is not a cursor, or was cut short. Pass a slice's nextCursor unchanged, or leave it out to start over.";

/** A cursor is base64url of the JSON `[format, what is listed, in which order and for whom, ...the row's sort values]`. */
export interface Cursors {
  of(cellOf: (field: string) => unknown): string;
  /** The sort values in a cursor, or `undefined` for none. Throws `invalid_cursor`. */
  read(cursor: unknown): unknown[] | undefined;
}

/** Throws `invalid_order` for an order whose cursors would carry a sensitive value. */
export function cursorsFor(definition: StoredDefinition, order: readonly SortKey[], tenant?: string): Cursors {
  const specOf = (field: string) => scalarColumn(columnsOf(definition), field, "invalid_order", ["order", field]);
  const keys = order.map(({ field }): [string, FieldSpec] => [field, specOf(field)]);
  const exposed = [...keys.map(([field]) => field), ...definition.key.parts].find((field) => specOf(field).sensitive);
  if (exposed !== undefined) {
    throw refusal(
      "invalid_order",
      ["order", exposed],
      "is sensitive, and a cursor would reveal it. Use page() instead.",
    );
  }
  const sorting = order.map(({ field, direction }) => (direction === "asc" ? field : `-${field}`));
  const listing = `${definition.name}:${sorting}${tenant === undefined ? "" : `@${tenant}`}`;

  return {
    of(cellOf) {
      const values = keys.map(([field, spec]) => spec.encode(cellOf(field)));
      const cursor = Buffer.from(JSON.stringify([FORMAT, listing, ...values])).toString("base64url");
      if (cursor.length <= MAX_CURSOR_LENGTH) return cursor;
      throw refusal("invalid_order", ["order"], "has a value too long for a cursor. Use page(), or a shorter field.");
    },
    read(cursor) {
      const text = typeof cursor === "string" ? cursor.trim() : (cursor ?? "");
      if (text === "") return undefined;
      const [format, madeFor, ...values] = decode(text);
      if (format !== FORMAT) throw refusal("invalid_cursor", ["after"], DAMAGED);
      if (madeFor !== listing) {
        throw refusal("invalid_cursor", ["after"], "belongs to another listing or order. Leave it out to start over.");
      }
      if (values.length !== keys.length) throw refusal("invalid_cursor", ["after"], DAMAGED);
      return keys.map(([, spec], index) => {
        if (values[index] === null && spec.nullable) return null;
        const read = readOperand(spec, values[index]);
        if (read.ok) return read.value;
        throw refusal("invalid_cursor", ["after"], DAMAGED);
      });
    },
  };
}

function decode(text: unknown): unknown[] {
  // `Buffer` skips what is not base64 instead of refusing it.
  if (typeof text !== "string" || text.length > MAX_CURSOR_LENGTH || !/^[\w-]+$/.test(text)) return [];
  try {
    const json: unknown = JSON.parse(Buffer.from(text, "base64url").toString());
    return Array.isArray(json) ? json : [];
  } catch {
    return [];
  }
}
