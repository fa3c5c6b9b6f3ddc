// For sibling packages only: pure code, with no I/O. It may change in any release. docs/architecture.md describes each seam.

// Errors: making and wording them.
export { checkName } from "./errors/declarations.js";
export { clip, describeError, suggest } from "./errors/error-text.js";
export { annotate, definitionError, violationsError } from "./errors/making-errors.js";
export { asResult } from "./errors/result.js";

// Options: checking a declaration.
export { checkRetryableOptions } from "./events/delivery-options.js";
// Codecs: values, records, models and events, to and from JSON.
export type { StoredEvent } from "./events/domain-event.js";
export { SealedEvent } from "./events/sealed-event.js";
export { timerChanges } from "./events/timers.js";
export { wiringOption } from "./events/wiring-options.js";
export { FieldSet } from "./fields/field-set.js";
export type { FieldSpec } from "./fields/field-type.js";
export { jsonSchemaOf } from "./fields/json-schema.js";
export { type ModelCodec, modelCodecOf } from "./fields/model-codec.js";
// Extension: what a repository, port, use case or projection is built on.
export { Observer, observerFinders } from "./fields/observer.js";
export { Reading } from "./fields/reading.js";
// Listing: filters, from criteria to a plan that a store runs.
export { selectInMemory } from "./listing/in-memory.js";
export type { ListPlan } from "./listing/plan.js";
export { readerOf } from "./listing/reader.js";
export { satisfiesFilter } from "./listing/subjects.js";
export { checkOptions, option } from "./options.js";
// Store: what a store implements.
export type { DeliveryEngine } from "./ports/delivery.js";
export { dependency } from "./ports/dependency.js";
export type { Call, HandlerDefinition, Host, Scope } from "./ports/extension.js";
export type {
  AggregateDefinition,
  AggregateStorage,
  ReadModelStorage,
  RowSource,
  RowWrite,
  StorableAggregate,
  StoredDefinition,
} from "./ports/storage.js";
export type { StoreEngine } from "./ports/store.js";
export type { Session, Transaction, TransactionOptions, Transactor } from "./ports/transactions.js";
export { isPlainObject } from "./values/json.js";
