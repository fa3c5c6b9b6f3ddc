export {
  BusinessError,
  type ErrorJson,
  InfrastructureError,
  VicanderError,
  type VicanderErrorOptions,
  type Violation,
} from "./errors/errors.js";
export { type Err, err, type Ok, ok, type Result } from "./errors/result.js";
export type { AppEvents, EventSummary, Logger, Outcome, SagaStatus } from "./events/app-events.js";
export type { Delivery, RetryableOptions, RetryOptions } from "./events/delivery-options.js";
export type {
  AnyEventType,
  CallContext,
  Claims,
  DomainEvent,
  EventJson,
  EventOf,
  EventOptions,
  EventOrigin,
  EventSource,
  EventType,
} from "./events/domain-event.js";
export { event } from "./events/event.js";
export { type Handler, handler, type JsonEventType, type RunningDelivery } from "./events/handler.js";
export { Events, type Publisher } from "./events/publisher.js";
export { retryLater } from "./events/retry-later.js";
export { type Schedule, type ScheduleOptions, schedule, type TickFields } from "./events/schedule.js";
export { type Scheduler, type TimerOptions, Timers, type TimersDependency } from "./events/timers.js";
export type { ScheduleRule } from "./events/timetable.js";
export type { CustomCodec } from "./fields/custom-type.js";
export type { AnyField, Field, Fields, Id, Input, MadeOf, Presence, Values } from "./fields/field.js";
export { type FieldFactories, field, type UnionField } from "./fields/field-factories.js";
export type { FieldCode } from "./fields/field-type.js";
export type {
  Direction,
  Flattened,
  JsonOf,
  JsonOfField,
  JsonOfFields,
  ManagedKey,
  OmittableKey,
} from "./fields/json-forms.js";
export type { Embeddable, Referable } from "./fields/model-types.js";
export type { Variants } from "./fields/union-type.js";
export type {
  Column,
  Criteria,
  Filter,
  Listing,
  Operand,
  Operators,
  Page,
  Scalar,
  Searchable,
  Slice,
  StoredKey,
  TextOperand,
} from "./listing/criteria.js";
export {
  type AcrossTenants,
  acrossTenants,
  type CriteriaOf,
  type TenantPublisher,
  type WithTenant,
} from "./ports/across-tenants.js";
export type { DrainOptions, DrainResult, HandlerStatus } from "./ports/delivery.js";
export type { IfProvided, Needs, Resolved } from "./ports/dependency.js";
export type { Dependency, Uses } from "./ports/extension.js";
export { type Adapter, type AdapterCall, type Port, type PortBuilder, port, provide } from "./ports/port.js";
export type {
  KeptEvent,
  SagaAction,
  SagaDetails,
  SagaFilter,
  SagaHistoryEntry,
  SagaOperations,
  SagaRequest,
  SagaStats,
  SagaSummary,
} from "./ports/sagas.js";
export type { Store } from "./ports/store.js";
export type { PendingTimer } from "./ports/timer-storage.js";
export type { ForeignTransaction } from "./ports/transactions.js";
export { Decimal, type Rounding } from "./values/decimal.js";
export type { Json, JsonObject } from "./values/json.js";
export { Money, type MoneyInput } from "./values/money.js";
export { type Instant, type LocalDateTime, now, type PlainDate, type PlainTime } from "./values/time.js";
