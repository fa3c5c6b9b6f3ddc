import type { Field, Fields, Id, Values } from "@vicander/core";
import { declareModel, type EntityOptions, type ModelOptions, type VersionOptions } from "./declaration.js";
import { type AggregateClass, baseClassOf, type EntityClass, type ValueObjectClass } from "./model-class.js";

export type ReservedName =
  "identity" | "version" | "createdAt" | "updatedAt" | "invariants" | "operation" | "update" | "toJSON";
export type NotReserved<Also extends string = never> = { [K in ReservedName | Also]?: "This field name is reserved" };
export type GeneratedId<Name extends string> = { id: Field<Id<Name>, Id<Name>, "omittable"> };
export type IdentityPart<F extends Fields> = {
  [K in keyof F]: Values<F>[K] extends string | number ? K : never;
}[keyof F];

/**
 * Declares a model that is defined by its values alone.
 *
 * @example class Title extends valueObject("Title", { value: field.string() }) {}
 */
export function valueObject<Name extends string, F extends Fields>(
  name: Name,
  fields: F & NotReserved,
  options?: ModelOptions & VersionOptions,
): ValueObjectClass<Name, F>;
export function valueObject(name: string, fields: Fields, options: ModelOptions = {}): unknown {
  return baseClassOf(declareModel("valueObject", name, fields, options));
}

/**
 * Declares a model with an identity, which lives inside an aggregate. It gets `createdAt` and `updatedAt`, and a
 * generated UUIDv7 `id` unless `identity` names fields of its own.
 *
 * @example class Line extends entity("Line", { quantity: field.integer() }) {}
 */
export function entity<Name extends string, F extends Fields>(
  name: Name,
  fields: F & NotReserved<"id">,
  options?: EntityOptions & VersionOptions & { identity?: never },
): EntityClass<Name, F & GeneratedId<Name>, "id">;
export function entity<Name extends string, F extends Fields, Key extends IdentityPart<F>>(
  name: Name,
  fields: F & NotReserved,
  options: EntityOptions & VersionOptions & { identity: readonly [Key, ...Key[]] },
): EntityClass<Name, F, Key>;
export function entity(name: string, fields: Fields, options: EntityOptions = {}): unknown {
  return baseClassOf(declareModel("entity", name, fields, options));
}

/**
 * Declares an entity that is loaded and saved as a whole, has a `version`, and emits events. `name` is stored, so it
 * must not change.
 *
 * @example
 * class Product extends aggregate("Product", { shop: field.uuid(), sku: field.string() }, { identity: ["shop", "sku"] }) {}
 */
export function aggregate<Name extends string, F extends Fields>(
  name: Name,
  fields: F & NotReserved<"id">,
  options?: EntityOptions & { identity?: never },
): AggregateClass<Name, F & GeneratedId<Name>, "id">;
export function aggregate<Name extends string, F extends Fields, Key extends IdentityPart<F>>(
  name: Name,
  fields: F & NotReserved,
  options: EntityOptions & { identity: readonly [Key, ...Key[]] },
): AggregateClass<Name, F, Key>;
export function aggregate(name: string, fields: Fields, options: EntityOptions = {}): unknown {
  return baseClassOf(declareModel("aggregate", name, fields, options));
}
