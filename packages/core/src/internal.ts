// For sibling packages only: pure code, with no I/O. It may change in any release.
export { checkInteger, checkName, checkOptions } from "./errors/declarations.js";
export { loggable, setMask } from "./errors/error-masks.js";
export { clip, describeError, suggest } from "./errors/error-text.js";
export { annotate, definitionError, violationsError } from "./errors/making-errors.js";
export { isResult, unwrapIfResult } from "./errors/result.js";
export { MASK, SecretFinder } from "./errors/secret-finder.js";
export { definitionOf, SealedEvent } from "./events/event.js";
export { checkRetryableOptions } from "./events/handler.js";
export { decodeEvent, encodeEvent, type StoredEvent } from "./events/stored-event.js";
export { encodeMembers, encodeValue } from "./fields/encoding.js";
export { checkFields, fieldOf } from "./fields/field.js";
export type {
  EncodeOptions,
  FieldKind,
  FieldSpec,
  FieldType,
  JsonSchema,
  Member,
  SchemaOptions,
} from "./fields/field-type.js";
export { membersSchema, schemaOf } from "./fields/json-schema.js";
export {
  type Key,
  MANAGED_FIELDS,
  type ModelCodec,
  modelCodecOf,
  modelType,
  nestedModels,
} from "./fields/model-types.js";
export { observers } from "./fields/observers.js";
export { INVALID, Reading, type ReadOptions } from "./fields/reading.js";
export {
  assignMembers,
  INSPECT,
  MEMBERS,
  maskMembers,
  membersOf,
  objectType,
  readFields,
  readMembers,
  readValue,
} from "./fields/records.js";
export { Secrets, secretsOf } from "./fields/secrets.js";
export { toJson } from "./fields/to-json.js";
export { matches, selectInMemory } from "./listing/in-memory.js";
export type { Condition, ListPlan, SortKey } from "./listing/plan.js";
export { type RowReader, readerOf } from "./listing/reader.js";
export { satisfiesFilter } from "./listing/subjects.js";
export type { DeliveryEngine } from "./ports/delivery.js";
export { checkUses, dependency } from "./ports/dependency.js";
export type { Call, HandlerDefinition, Host, Scope } from "./ports/extension.js";
export type {
  AggregateDefinition,
  AggregateStorage,
  CellWrite,
  IdempotencyScope,
  IdempotencyStorage,
  ReadModelDefinition,
  ReadModelStorage,
  RowSource,
  RowWrite,
  StorableAggregate,
  StoredDefinition,
} from "./ports/storage.js";
export type { StoreEngine } from "./ports/store.js";
export type { Telemetry } from "./ports/telemetry.js";
export type { Session, Transaction, TransactionOptions, Transactor } from "./ports/transactions.js";
export { alreadyExists, staleAggregate } from "./ports/write-errors.js";
export { isPlainObject, isStorableText } from "./values/json.js";
