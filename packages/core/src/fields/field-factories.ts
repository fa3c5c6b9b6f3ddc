import type { StandardSchemaV1 } from "@standard-schema/spec";
import { definitionError } from "../errors/making-errors.js";
import { checkOptions, option } from "../options.js";
import type { Decimal } from "../values/decimal.js";
import type { Json } from "../values/json.js";
import type { Money, MoneyInput } from "../values/money.js";
import type { Instant, LocalDateTime, PlainDate, PlainTime } from "../values/time.js";
import { arrayType, mapType, objectType } from "./collection-types.js";
import { type CustomCodec, customType } from "./custom-type.js";
import {
  type AnyField,
  type Field,
  type Fields,
  fieldOf,
  type Id,
  type Input,
  type MadeOf,
  type Presence,
  type Values,
} from "./field.js";
import { FieldSet } from "./field-set.js";
import { specOf } from "./field-spec.js";
import type { FieldSpec, FieldType } from "./field-type.js";
import { jsonType } from "./json-type.js";
import { modelCodecOf } from "./model-codec.js";
import { type Embeddable, embeddedType, type Referable, refType } from "./model-types.js";
import { moneyType, strictMoneyType } from "./money-type.js";
import {
  bigintType,
  binaryType,
  booleanType,
  decimalType,
  enumType,
  floatType,
  integerType,
  stringType,
  uuidType,
} from "./scalar-types.js";
import { schemaType } from "./schema-type.js";
import { dateType, instantType, localDateTimeType, timeType } from "./time-types.js";
import { unionType, type Variants } from "./union-type.js";

export type UnionField<F extends Fields> = Field<
  F extends unknown ? Values<F> : never,
  F extends unknown ? Input<F> : never,
  "required",
  F extends unknown ? MadeOf<F> : never
>;

export interface FieldFactories {
  string(): Field<string>;
  /** The same as `string()`: both are stored as `text`. */
  text(): Field<string>;
  /** Stored as `text`, so a new value needs no migration. */
  enum<const T extends string>(values: readonly [T, ...T[]]): Field<T>;
  /** Kept in lower case. */
  uuid(): Field<string>;
  /** A safe integer, stored as `bigint`. */
  integer(): Field<number>;
  /** 64 bits. A string in JSON. */
  bigint(): Field<bigint>;
  /** A finite number. */
  float(): Field<number>;
  /** A string in JSON. */
  decimal(): Field<Decimal, Decimal | string>;
  /** With `strict` it takes only ISO 4217 currencies and whole minor units, and its JSON has all the decimals: `"9.90"`. */
  money(options?: { readonly strict?: boolean }): Field<Money, Money | MoneyInput>;
  boolean(): Field<boolean>;
  date(): Field<PlainDate, string>;
  time(): Field<PlainTime, string>;
  localDateTime(): Field<LocalDateTime, string>;
  /** Takes ISO text with an offset, a `Date` or a `Temporal.Instant`, and keeps microseconds. */
  instant(): Field<Instant, string | Date | { readonly epochNanoseconds: bigint }>;
  /** Base64 in JSON. Bytes cannot be frozen, so each read of the field gives a copy. */
  binary(): Field<Uint8Array>;
  /** Any JSON, up to 100 levels deep. */
  json(): Field<Json>;
  /** A native array if the item is a scalar, else `jsonb`. */
  array<V, I, W = unknown>(
    item: Field<V, I, Presence, W>,
  ): Field<readonly V[], readonly I[], "required", unknown extends W ? W : readonly W[]>;
  /** An object with any keys. */
  map<V, I, W = unknown>(
    item: Field<V, I, Presence, W>,
  ): Field<
    Readonly<Record<string, V>>,
    Readonly<Record<string, I>>,
    "required",
    unknown extends W ? W : Record<string, W>
  >;
  /** A plain object with these fields, for payloads and outputs that need no class. */
  object<F extends Fields>(fields: F): Field<Values<F>, Input<F>, "required", MadeOf<F>>;
  /**
   * One of several objects, which the field `tag` tells apart.
   *
   * @example field.union("kind", { card: { last4: field.string() }, invoice: { dueOn: field.date() } })
   */
  union<Tag extends string, V extends Record<string, Fields>>(tag: Tag, variants: V): UnionField<Variants<Tag, V>>;
  one<T>(model: Embeddable<T>): Field<T>;
  /** Entities in one list must have distinct identities. */
  list<T>(model: Embeddable<T>): Field<readonly T[]>;
  /** The id of another aggregate. */
  ref<Name extends string>(target: Referable<Name>): Field<Id<Name>>;
  /** For aggregates that refer to each other. `void` is what keeps the compiler out of the cycle. */
  ref<Name extends string>(name: Name, target: () => void): Field<Id<Name>>;
  custom<Wire extends Json, Value>(codec: CustomCodec<Wire, Value>): Field<Value, Value, "required", Wire>;
  /**
   * A synchronous Standard Schema, such as one of Zod, ArkType or Valibot. Only for the input of a command or query.
   *
   * @example input: { email: field.schema(z.email()) }
   */
  schema<I, V>(schema: StandardSchemaV1<I, V>): Field<V, I, undefined extends I ? "omittable" : "required">;
}

/** For composite types, whose value type the signatures above take from their argument. */
function composite<F>(type: FieldType): F {
  return fieldOf(type) as F;
}

/** A collection of sensitive items is hidden as a whole. */
function collection<F extends { sensitive(): F }>(item: AnyField, type: (item: FieldSpec) => FieldType): F {
  FieldSet.check("field.array() or field.map()", { item }, "part");
  if (item["~spec"].optional)
    throw definitionError("An item of an array or a map cannot be optional. Make it .nullable().");
  const field = composite<F>(type(item["~spec"]));
  return item["~spec"].sensitive ? field.sensitive() : field;
}

function listType(model: unknown): FieldType {
  const array = arrayType(specOf(embeddedType(model)));
  const codec = modelCodecOf(model);
  if (codec?.kind !== "entity" || !codec.key) return array;
  const { name } = codec.key;
  const read: typeof array.read = (input, reading) => {
    const items = array.read(input, reading);
    if (typeof items === "symbol" || reading.mode === "stored") return items;
    const identities = new Set(items.map((item) => Reflect.get(Object(item), name)));
    if (identities.size === items.length) return items;
    return reading.fail("invalid_value", `must not hold two of ${codec.name} with one identity`);
  };
  return { ...array, read };
}

export const field: FieldFactories = {
  string: () => fieldOf(stringType),
  text: () => fieldOf(stringType),
  enum: (values) => fieldOf(enumType(values)),
  uuid: () => fieldOf(uuidType),
  integer: () => fieldOf(integerType),
  bigint: () => fieldOf(bigintType),
  float: () => fieldOf(floatType),
  decimal: () => fieldOf(decimalType),
  money(options = {}) {
    checkOptions("field.money()", options, { strict: option.flag });
    return fieldOf(options.strict ? strictMoneyType : moneyType);
  },
  boolean: () => fieldOf(booleanType),
  date: () => fieldOf(dateType),
  time: () => fieldOf(timeType),
  localDateTime: () => fieldOf(localDateTimeType),
  instant: () => fieldOf(instantType),
  binary: () => fieldOf(binaryType),
  json: () => fieldOf(jsonType),
  array: (item) => collection(item, arrayType),
  map: (item) => collection(item, mapType),
  object(fields) {
    FieldSet.check("field.object()", fields, "part");
    return composite(objectType(fields));
  },
  union: (tag, variants) => composite(unionType(tag, variants)),
  one: (model) => composite(embeddedType(model)),
  list: (model) => composite(listType(model)),
  ref<Name extends string>(target: Referable<Name> | Name, lazyTarget?: () => void): Field<Id<Name>> {
    if (typeof target === "string" && lazyTarget) return composite(refType(target, lazyTarget));
    const codec = modelCodecOf(target);
    if (codec?.kind === "aggregate") return composite(refType(codec.name, () => target));
    throw definitionError(
      'field.ref() takes an aggregate class, or a name and a function: field.ref("User", () => User).',
    );
  },
  custom: (codec) => composite(customType(codec)),
  schema: (schema) => composite(schemaType(schema)),
};
