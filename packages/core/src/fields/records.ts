import { clip, suggest } from "../errors/error-text.js";
import { violationsError } from "../errors/making-errors.js";
import { err, ok, type Result } from "../errors/result.js";
import { MASK } from "../errors/secret-finder.js";
import { isPlainObject } from "../values/json.js";
import { copyValue, encodeMembers } from "./encoding.js";
import type { Fields, Values } from "./field.js";
import type { FieldSpec, FieldType, Member } from "./field-type.js";
import { membersSchema } from "./json-schema.js";
import { observers } from "./observers.js";
import { INVALID, type Invalid, Reading, type ReadOptions } from "./reading.js";

export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");
/** A record with sensitive members keeps them under this key, for `toJson`. */
export const MEMBERS: unique symbol = Symbol.for("vicander.members");

const memberLists = new WeakMap<Fields, readonly Member[]>();

export function membersOf(fields: Fields): readonly Member[] {
  let members = memberLists.get(fields);
  if (!members) {
    members = Object.entries(fields).map(([key, field]) => [key, field["~spec"]]);
    memberLists.set(fields, members);
  }
  return members;
}

/** Reads each member of an object into a plain one, which the caller seals or builds on. */
export function readMembers(
  members: readonly Member[],
  input: unknown,
  reading: Reading,
): Record<string, unknown> | Invalid {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return reading.fail("invalid_type", "must be an object");
  }
  // What a promise, a `Map` or `FormData` holds is no property of it, so every field would take its default.
  if (Symbol.toStringTag in input && !isPlainObject(input)) {
    return reading.fail("invalid_type", `must be an object of fields, not a ${String(input[Symbol.toStringTag])}`);
  }
  const values: Record<string, unknown> = {};
  let valid = true;
  for (const [key, spec] of members) {
    let given: unknown = Reflect.get(input, key);
    if (given === undefined && reading.mode === "stored") {
      given = spec.renamedFrom.map((name) => Reflect.get(input, name)).find((old) => old !== undefined);
    }
    const value = reading.member(key, spec, given);
    if (value === INVALID) valid = false;
    values[key] = value;
  }
  if (!reading.ignoreUnknown) {
    for (const key of Object.keys(input)) {
      if (Object.hasOwn(values, key) || Reflect.get(input, key) === undefined) continue;
      valid = false;
      if (reading.full) break;
      reading.fail("unknown_field", `is not a field. ${suggest(key, Object.keys(values))}`, clip(key, 100));
    }
  }
  return valid ? values : INVALID;
}

function handOut(spec: FieldSpec, value: unknown): unknown {
  if (spec.sensitive) for (const find of observers) find()?.noteSecret(spec, value);
  return copyValue(spec, value);
}

/**
 * Puts values on an object that is about to be frozen. One that cannot be frozen goes behind a getter that copies. So
 * does a sensitive one, since `console.dir` and Node's crash report skip custom inspection but call no getter.
 */
export function assignMembers(
  target: object,
  members: readonly Member[],
  values: Readonly<Record<string, unknown>>,
): void {
  for (const [key, spec] of members) {
    const value = values[key];
    if (spec.type.copy || spec.sensitive)
      Object.defineProperty(target, key, { enumerable: true, get: () => handOut(spec, value) });
    // Assignment is several times faster than `Reflect.set`.
    else (target as Record<string, unknown>)[key] = value;
  }
}

/** What `util.inspect` shows in place of an object with these members. */
export function maskMembers(members: readonly Member[], source: object): Record<string, unknown> {
  return Object.fromEntries(members.map(([key, spec]) => [key, spec.sensitive ? MASK : Reflect.get(source, key)]));
}

function sealRecord(members: readonly Member[], values: Record<string, unknown>): Readonly<Record<string, unknown>> {
  if (!members.some(([, spec]) => spec.sensitive || spec.type.copy)) return Object.freeze(values);
  const record = {};
  assignMembers(record, members, values);
  Object.defineProperties(record, {
    [INSPECT]: { value: () => maskMembers(members, record) },
    [MEMBERS]: { value: members },
  });
  return Object.freeze(record);
}

export function objectType(fields: Fields): FieldType<Readonly<Record<string, unknown>>> {
  const members = membersOf(fields);
  return {
    kind: "object",
    column: "jsonb",
    unquotes: true,
    members,
    read(input, reading) {
      if (!reading.ignoreUnknown && !isPlainObject(input)) return reading.fail("invalid_type", "must be an object");
      const values = readMembers(members, input, reading);
      return values === INVALID ? INVALID : sealRecord(members, values);
    },
    encode: (record, options) => encodeMembers(members, record, options),
    schema: (options) => membersSchema(members, options),
  };
}

/** Reads an input into a frozen record, or fails with `validation_failed` and every violation. */
export function readFields<F extends Fields>(fields: F, input: unknown, options: ReadOptions): Result<Values<F>> {
  const reading = new Reading(options);
  const members = membersOf(fields);
  const values = readMembers(members, input, reading);
  if (values === INVALID) return err(violationsError("validation_failed", reading.violations));
  // Each member was read by its own field.
  return ok(sealRecord(members, values) as Values<F>);
}

export function readValue(spec: FieldSpec, input: unknown, options: ReadOptions): Result<unknown> {
  const reading = new Reading(options);
  const value = reading.field(spec, input);
  return value === INVALID ? err(violationsError("validation_failed", reading.violations)) : ok(value);
}
