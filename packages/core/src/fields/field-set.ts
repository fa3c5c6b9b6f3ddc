import { clip, suggest } from "../errors/error-text.js";
import { violationsError } from "../errors/making-errors.js";
import { err, ok, type Result } from "../errors/result.js";
import { MASK } from "../errors/secret-finder.js";
import { isPlainObject, type Json, type JsonObject } from "../values/json.js";
import { checkFields } from "./checking.js";
import { copyValue, encodeMembers, MEMBERS, TO_STORE } from "./encoding.js";
import { type Fields, fieldOf, type Values } from "./field.js";
import {
  type EncodeOptions,
  type FieldReader,
  type FieldSpec,
  INVALID,
  type Invalid,
  type Member,
  type ReadOptions,
} from "./field-type.js";
import { keyOf } from "./key.js";
import { observerFinders } from "./observer.js";
import { Reading } from "./reading.js";
import { Secrets } from "./secrets.js";
import { toJson } from "./to-json.js";
import { type VersionOptions, Versions } from "./versions.js";

type Loose = Record<string, unknown>;

const INSPECT = Symbol.for("nodejs.util.inspect.custom");
const sets = new WeakMap<Fields, FieldSet>();

/** Holds any value, unchecked. */
const ANY = fieldOf<unknown>({
  kind: "json",
  column: "jsonb",
  read: (value) => value,
  encode: toJson,
});

function handOut(spec: FieldSpec, value: unknown): unknown {
  if (spec.sensitive) for (const find of observerFinders) find()?.noteSecret(spec, value);
  return copyValue(spec, value);
}

/** The codec of an object of fields: a model's, an event's, a row's or an input's. */
export class FieldSet<F extends Fields = Fields> {
  readonly members: readonly Member[];
  readonly #needsGetters: boolean;

  private constructor(
    readonly fields: F,
    readonly versions?: Versions,
  ) {
    this.members = Object.entries(fields).map(([key, field]) => [key, field["~spec"]]);
    this.#needsGetters = this.members.some(([, spec]) => spec.sensitive || spec.type.copy);
  }

  static of<F extends Fields>(fields: F): FieldSet<F> {
    let set = sets.get(fields);
    if (!set) {
      set = new FieldSet(fields);
      sets.set(fields, set);
    }
    // It was made of these very fields.
    return set as FieldSet<F>;
  }

  /** The set of a nested model's stored fields, which `of` gives from then on. */
  static versioned(owner: string, fields: Fields, options: VersionOptions): FieldSet {
    const set = new FieldSet(fields, new Versions(owner, options));
    sets.set(fields, set);
    return set;
  }

  /** Refuses what is not a field, and one that cannot be in this place. */
  static readonly check: typeof checkFields = checkFields;

  /** The JSON form of a value that has no declared fields, such as a use case's result. */
  static readonly encodeUndeclared: typeof toJson = toJson;

  /** Some of the fields as a key, or an error that says why they cannot be one. */
  static readonly keyOf: typeof keyOf = keyOf;

  /** The keys that a record made by `read` hides. */
  static sensitiveKeysOf(record: object): string[] {
    const members: readonly Member[] = Reflect.get(record, MEMBERS) ?? [];
    return members.filter(([, spec]) => spec.sensitive).map(([key]) => key);
  }

  /** A record of these values that hides `sensitiveKeys`, for when its fields are no longer known. */
  static record(values: Loose, sensitiveKeys: readonly string[]): object {
    const fields = Object.keys(values).map((key) => [key, sensitiveKeys.includes(key) ? ANY.sensitive() : ANY]);
    return new FieldSet(Object.fromEntries(fields)).read(values, { mode: "input" }).unwrap();
  }

  /** Some of the fields, by their types alone: required, and with no default or check. */
  typesOf(keys: readonly string[]): FieldSet {
    const picked = this.members.filter(([key]) => keys.includes(key));
    return FieldSet.of(Object.fromEntries(picked.map(([key, spec]) => [key, fieldOf(spec.type)])));
  }

  /** Reads an input into a frozen record, or fails with `validation_failed` and every violation. */
  read(input: unknown, options: ReadOptions): Result<Values<F>> {
    const reading = new Reading(options);
    const values = this.readWith(reading, input);
    return values === INVALID ? err(violationsError("validation_failed", reading.violations)) : ok(this.seal(values));
  }

  /** Reads each member into a plain object, which the caller seals or builds on. */
  readWith(reading: FieldReader, input: unknown): Loose | Invalid {
    if (typeof input !== "object" || input === null || Array.isArray(input)) {
      return reading.fail("invalid_type", "must be an object");
    }
    // What a promise, a `Map` or `FormData` holds is no property of it, so every field would take its default.
    if (Symbol.toStringTag in input && !isPlainObject(input)) {
      return reading.fail("invalid_type", `must be an object of fields, not a ${String(input[Symbol.toStringTag])}`);
    }
    // What was stored is JSON.
    const source = reading.mode === "stored" && this.versions ? this.versions.cast(input as JsonObject) : input;
    if (typeof source === "string") return reading.fail("invalid_value", source);
    const values: Loose = {};
    let valid = true;
    for (const [key, spec] of this.members) {
      let given: unknown = Reflect.get(source, key);
      if (given === undefined && reading.mode === "stored") {
        given = spec.renamedFrom.map((name) => Reflect.get(source, name)).find((old) => old !== undefined);
      }
      const value = reading.member(key, spec, given);
      if (value === INVALID) valid = false;
      // What was left out stays out, so that a spread of the record changes nothing there.
      if (value !== undefined || !spec.optional) values[key] = value;
    }
    if (!reading.ignoreUnknown) {
      for (const key of Object.keys(input)) {
        if (Object.hasOwn(this.fields, key) || Reflect.get(input, key) === undefined) continue;
        valid = false;
        if (reading.full) break;
        reading.fail("unknown_field", `is not a field. ${suggest(key, Object.keys(this.fields))}`, clip(key, 100));
      }
    }
    return valid ? values : INVALID;
  }

  /** Freezes values that have been read. */
  seal(values: Loose): Values<F> {
    const record = this.#needsGetters ? {} : values;
    if (this.#needsGetters) {
      this.assign(record, values);
      Object.defineProperties(record, {
        [INSPECT]: { value: () => this.mask(record) },
        [MEMBERS]: { value: this.members },
      });
    }
    // Each member was read by its own field.
    return Object.freeze(record) as Values<F>;
  }

  /**
   * Puts values on an object that is about to be frozen. One that cannot be frozen goes behind a getter that copies. So
   * does a sensitive one, since `console.dir` and Node's crash report skip custom inspection but call no getter.
   */
  assign(target: object, values: Readonly<Loose>): void {
    for (const [key, spec] of this.members) {
      const value = values[key];
      if (value === undefined && spec.optional) continue;
      if (spec.type.copy || spec.sensitive)
        Object.defineProperty(target, key, { enumerable: true, get: () => handOut(spec, value) });
      // Assignment is several times faster than `Reflect.set`.
      else (target as Loose)[key] = value;
    }
  }

  /** What `util.inspect` shows in place of an object with these fields. */
  mask(source: object): Loose {
    return Object.fromEntries(
      this.members.map(([key, spec]) => [key, spec.sensitive ? MASK : Reflect.get(source, key)]),
    );
  }

  encode(source: object, options: EncodeOptions = TO_STORE): Record<string, Json> {
    const json = encodeMembers(this.members, source, options);
    return options.stored && this.versions ? this.versions.stamp(json) : json;
  }

  nestedModels(): unknown[] {
    return this.members.flatMap(([, spec]) => spec.nestedModels());
  }

  secretsIn(holders: readonly object[]): Secrets {
    return new Secrets(this.members, holders);
  }
}
