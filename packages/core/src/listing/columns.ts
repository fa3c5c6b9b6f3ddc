import { clip, suggest } from "../errors/error-text.js";
import { BusinessError } from "../errors/errors.js";
import type { Fields } from "../fields/field.js";
import { FieldSet } from "../fields/field-set.js";
import type { FieldSpec } from "../fields/field-type.js";
import type { Key } from "../fields/model-codec.js";

/** The fields of what is being filtered, by name. */
export type Columns = ReadonlyMap<string, FieldSpec>;
export type Path = readonly (string | number)[];
export type ListingCode = "invalid_filter" | "invalid_order" | "invalid_page" | "invalid_cursor";

interface Declared {
  readonly fields: Fields;
  readonly key: Key | undefined;
}

const columnsByOwner = new WeakMap<Declared, Columns>();

/** The declared fields, and `identity` where the key is composite. */
export function columnsOf(owner: Declared): Columns {
  const known = columnsByOwner.get(owner);
  if (known) return known;
  const columns = new Map(FieldSet.of(owner.fields).members);
  if (owner.key && !columns.has(owner.key.name)) columns.set(owner.key.name, owner.key.spec);
  columnsByOwner.set(owner, columns);
  return columns;
}

/** `problem` never quotes a value, which may be sensitive. */
export function refusal(code: ListingCode, path: Path, problem: string): BusinessError {
  const printable = path.map((step) =>
    typeof step === "string" ? clip(step, 60).replace(/\p{Cc}/gu, "\ufffd") : step,
  );
  return new BusinessError<string>(code, `${printable.join(".")}: ${problem}`, {
    violations: [{ code, message: problem, path: printable, details: {} }],
  });
}

/** The field that a filter or an order names. */
export function scalarColumn(columns: Columns, name: string, code: ListingCode, path: Path): FieldSpec {
  const spec = columns.get(name);
  if (spec?.type.scalar) return spec;
  const usable = [...columns].filter(([, { type }]) => type.scalar).map(([key]) => key);
  const problem = spec ? `is of the kind ${spec.type.kind}, which cannot be filtered or sorted` : "is not a field";
  throw refusal(code, path, `${problem}. ${suggest(name, usable)}`);
}
