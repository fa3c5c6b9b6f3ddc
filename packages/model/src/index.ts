export * from "@vicander/core";
export * from "@vicander/specification";
export type { Change, ListItem, ListKey, OneKey, Patch } from "./change.js";
export type { ParseOptions } from "./creation.js";
export type { EntityOptions, ModelOptions, VersionOptions } from "./declaration.js";
export {
  aggregate,
  entity,
  type GeneratedId,
  type IdentityPart,
  type NotReserved,
  type ReservedName,
  valueObject,
} from "./declaring.js";
export { type DomainService, type DomainServiceDefinition, domainService, type Synchronous } from "./domain-service.js";
export type { Entity, InvariantCode } from "./entity.js";
export { type AggregateRoot, equals, pendingEvents, validate } from "./inspection.js";
export type { Invariant, Model } from "./model.js";
export type {
  AggregateClass,
  EntityClass,
  Identified,
  IdentityColumn,
  ModelClass,
  ModelInstance,
  Root,
  ValueObjectClass,
} from "./model-class.js";
export {
  type LoadOptions,
  type Reader,
  type Repository,
  type RepositoryOptions,
  type RepositoryPort,
  repository,
} from "./repository.js";
export { type RestoreOptions, restore } from "./restore.js";
export { type ModelSchema, type ModelSchemaProps, schemaOf } from "./standard-schema.js";
export { type UuidHelpers, uuid } from "./uuid.js";
