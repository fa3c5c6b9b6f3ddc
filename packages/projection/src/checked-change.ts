import { Decimal, type DomainEvent, InfrastructureError, type Json } from "@vicander/core";
import {
  clip,
  type FieldSpec,
  isPlainObject,
  Reading,
  type StoredDefinition,
  suggest,
  violationsError,
} from "@vicander/core/internal";
import type { RequestedChange } from "./row.js";

/** PostgreSQL cannot index much more. */
export const MAX_KEY_BYTES = 2000;

export type Amount = bigint | Decimal;

/** A field's new value in JSON form, an amount to add to its old one, or a new value with an amount added. */
export interface Cell {
  readonly field: string;
  readonly set: Json | undefined;
  readonly add: Amount | undefined;
}

export interface CheckedChange {
  readonly action: RequestedChange["action"];
  readonly key: string;
  readonly cells: readonly Cell[];
  readonly event: DomainEvent;
}

/** A fault in a clause. It is not a business error, which would pass for a rejection and drop the event. */
export function changeError(projection: string, event: DomainEvent, problem: string): InfrastructureError {
  return new InfrastructureError(
    "invalid_row_change",
    `The projection "${projection}" cannot apply "${event.type}" (event ${event.id}): ${problem}`,
    { details: { projection, eventType: event.type, eventId: event.id } },
  );
}

/** The canonical text of a `RowKey`, or `undefined` for what is none. */
export function keyText(key: StoredDefinition["key"], given: unknown): string | undefined {
  return key.parts.length > 1 && typeof given === "object" ? key.encode(given) : key.parse(given);
}

export function problemsOf(reading: Reading): string {
  return `${violationsError("invalid_row_change", reading.violations).message}.`;
}

function readAmount(field: string, spec: FieldSpec, given: unknown, reading: Reading): Amount | undefined {
  const { kind } = spec.type;
  if (kind === "integer" && typeof given === "number" && Number.isSafeInteger(given)) return BigInt(given);
  if (kind !== "integer" && kind !== "bigint" && kind !== "decimal") {
    reading.fail("invalid_type", "cannot be incremented, since it is not an integer, a bigint or a decimal", field);
    return undefined;
  }
  // The field's checks describe its value, and an amount is only a difference.
  const amount = reading.member(field, spec.with({ nullable: false, default: undefined, checks: [] }), given);
  return amount instanceof Decimal || typeof amount === "bigint" ? amount : undefined;
}

export function checkChange(
  { name, fields, key }: StoredDefinition,
  event: DomainEvent,
  { action, values }: RequestedChange,
  givenKey: unknown,
): CheckedChange {
  const rowKey = keyText(key, givenKey);
  if (rowKey === undefined) {
    throw changeError(
      name,
      event,
      key.parts.length > 1
        ? `the row's key needs a fitting value for each of ${key.parts.join(", ")}, in at most ${MAX_KEY_BYTES} bytes. Give them to row.at().`
        : `the row's key does not fit "${key.name}" (${key.spec.type.kind}, at most ${MAX_KEY_BYTES} bytes). It is the aggregate's id, unless the clause has the option key or uses row.at().`,
    );
  }
  if (!isPlainObject(values)) throw changeError(name, event, `row.${action}() takes an object of field values.`);

  const reading = new Reading({ mode: "input" });
  const cells: Cell[] = [];
  for (const field of Object.keys(values)) {
    const given = values[field];
    if (given === undefined) continue;
    const spec = fields[field]?.["~spec"];
    if (!spec) {
      reading.fail("unknown_field", `is not a field. ${suggest(field, Object.keys(fields))}`, clip(field, 100));
    } else if (field === key.name || key.parts.includes(field)) {
      const named: string | undefined =
        field === key.name ? key.parse(given) : key.encode({ ...key.decode(rowKey), [field]: given });
      if (action !== "increment" && named === rowKey) continue;
      reading.fail("invalid_value", "is the key, which cannot change. Choose the row with row.at()", field);
    } else if (action === "increment") {
      cells.push({ field, set: undefined, add: readAmount(field, spec, given, reading) });
    } else {
      const value = reading.member(field, spec, given);
      if (value !== Reading.INVALID) cells.push({ field, set: spec.encode(value), add: undefined });
    }
  }
  if (reading.violations.length > 0) throw changeError(name, event, problemsOf(reading));
  return { action, key: rowKey, cells, event };
}
