import type { Fields, Id, Input, MadeOf, Result, Values } from "@vicander/core";
import { definitionError, FieldSet } from "@vicander/core/internal";
import type { Change } from "./change.js";
import { type Apply, Factory, type ParseOptions } from "./creation.js";
import type { Declaration } from "./declaration.js";
import { Entity, type InvariantCode } from "./entity.js";
import { Model, type ModelConstructor } from "./model.js";
import type { ModelSchema } from "./standard-schema.js";

export interface ModelInstance {
  invariants(): readonly unknown[];
}

export interface ModelClass<Kind extends string, Name extends string, F extends Fields> {
  readonly "~kind": Kind;
  /** The declared name, which is what gets stored. */
  readonly typeName: Name;
  readonly description: string | undefined;
  readonly fields: F;
  /** Fails with `validation_failed` and every broken rule. Nested models must be instances. */
  create<T extends ModelInstance>(this: new (sealed: never) => T, input: Input<F>): Result<T, InvariantCode<T>>;
  /** From the JSON form. It builds nested models, so their rules run too, and keeps timestamps. */
  parse<T>(this: new (sealed: never) => T, json: unknown): Result<T>;
  /** Whether it is a sealed instance. Unlike `instanceof`, it refuses a copy. */
  is<T>(this: new (sealed: never) => T, value: unknown): value is T;
}

export interface ValueObjectClass<Name extends string, F extends Fields> extends ModelClass<"valueObject", Name, F> {
  new (sealed: never): Model<Name> & Values<F> & MadeOf<F>;
  readonly "~standard": ModelSchema<F, Model<Name> & Values<F>>["~standard"];
}

export interface Identified<Name extends string, F extends Fields, Key extends keyof F> {
  readonly identityFields: readonly Key[];
  /** The descriptions of operations, by name. */
  readonly operations: Readonly<Record<string, string>>;
  /** The identity string of these parts. Throws the business error `validation_failed` for a malformed one. */
  identityOf(parts: { readonly [K in Key]: F[K]["~types"]["input"] }): Id<Name>;
  /** The reverse of `identityOf`, or `undefined` for a string that is no identity of this model. */
  identityParts(identity: string): Pick<Values<F>, Key> | undefined;
}

export interface EntityClass<Name extends string, F extends Fields, Key extends keyof F>
  extends ModelClass<"entity", Name, F>,
    Identified<Name, F, Key> {
  new (sealed: never): Entity<Name, Omit<F, Key>, false> & Values<F> & MadeOf<F>;
  readonly "~standard": ModelSchema<F, Entity<Name, Omit<F, Key>, false> & Values<F>>["~standard"];
}

export interface Root<Key> {
  /** 0 until the first save, then advanced by each save. */
  readonly version: number;
  readonly "~stored": Key | "version" | "createdAt" | "updatedAt";
}

/** An identity of several parts is stored in a column of its own. */
export type IdentityColumn<Part, All = Part> = Part extends unknown
  ? [All] extends [Part]
    ? never
    : "identity"
  : never;

export interface AggregateClass<Name extends string, F extends Fields, Key extends keyof F>
  extends ModelClass<"aggregate", Name, F>,
    Identified<Name, F, Key> {
  new (sealed: never): Entity<Name, Omit<F, Key>, true> & Values<F> & Root<keyof F | IdentityColumn<Key>> & MadeOf<F>;
  readonly "~standard": ModelSchema<
    F,
    Entity<Name, Omit<F, Key>, true> & Values<F> & Root<keyof F | IdentityColumn<Key>>
  >["~standard"];
  /** `apply` runs once the aggregate is valid, to emit the events of its creation. */
  create<T extends ModelInstance>(
    this: new (
      sealed: never,
    ) => T,
    input: Input<F>,
    apply?: (change: Change<{}, true>, created: T) => Change<{}, true>,
  ): Result<T, InvariantCode<T>>;
  /** From the JSON form. The result is at version 0 unless `keepVersion` is set. */
  parse<T>(this: new (sealed: never) => T, json: unknown, options?: ParseOptions): Result<T>;
}

const factories = new WeakMap<object, Factory>();

export function factoryOf(modelClass: ModelConstructor, declaration: Declaration): Factory {
  if (typeof modelClass !== "function") {
    throw definitionError(
      `A method of ${declaration.name} was passed without its class. Wrap it: (input) => ${declaration.name}.create(input).`,
    );
  }
  let factory = factories.get(modelClass);
  if (!factory) {
    factory = new Factory(modelClass, declaration);
    factories.set(modelClass, factory);
  }
  return factory;
}

/** The class that the user's own extends. Its static methods act on `this`, which is the user's class. */
export function baseClassOf(declaration: Declaration): unknown {
  const { kind, name, description, fields, operations, key } = declaration;
  const Base: abstract new (permit: never) => object = key ? Entity : Model;
  const base = class extends Base {};
  Object.defineProperties(base, {
    name: { value: name },
    "~model": {
      get(this: ModelConstructor) {
        return factoryOf(this, declaration);
      },
    },
    "~standard": {
      get(this: ModelConstructor) {
        return factoryOf(this, declaration).standard;
      },
    },
  });
  Object.assign(base, {
    "~kind": kind,
    typeName: name,
    description,
    fields,
    create(this: ModelConstructor, input: unknown, apply?: Apply) {
      return factoryOf(this, declaration).create(input, apply);
    },
    parse(this: ModelConstructor, json: unknown, options?: ParseOptions) {
      return factoryOf(this, declaration).parse(json, options);
    },
    is(this: ModelConstructor, value: unknown) {
      return factoryOf(this, declaration).is(value);
    },
  });
  if (!key) return base;

  // Without defaults: a part that is left out must not be made up.
  const partFields = FieldSet.of(fields).typesOf(key.parts);
  return Object.assign(base, {
    operations,
    identityFields: key.parts,
    identityOf: (parts: unknown) => key.join(partFields.read(parts, { mode: "input", ignoreUnknown: true }).unwrap()),
    identityParts: key.decode,
  });
}
