import type { Result } from "../errors/result.js";
import type { Fields, Input, Values } from "../fields/field.js";
import type { JsonObject } from "../values/json.js";
import type { Instant } from "../values/time.js";

/**
 * What the app knows of a caller, such as roles. The app declares the members, in any package that exports this.
 *
 * @example declare module "@vicander/application" { interface Claims { role: "admin" | "member" } }
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented.
export interface Claims {}

/** Who asked and why. It follows a call into its events, their handlers and whatever those run. */
export interface CallContext {
  readonly actor?: string;
  readonly tenant?: string;
  /** Shared by everything that one request caused. */
  readonly correlationId?: string;
  /** The id of the event whose handler is running. */
  readonly causationId?: string;
  /** They end with the call: no event holds them, and nothing stores or logs them. */
  readonly claims?: Claims;
}

export interface DomainEvent<Type extends string = string, Data = unknown> {
  readonly id: string;
  readonly type: Type;
  readonly data: Data;
  readonly occurredAt: Instant;
  readonly aggregateType: string;
  readonly aggregateId: string;
  /** The version it was saved with; `null` before the save, and when it was published with no aggregate. */
  readonly aggregateVersion: number | null;
  readonly context: Omit<CallContext, "claims">;
}

/** Events with one source reach a handler in the order they were committed. */
export interface EventOrigin {
  readonly aggregateType: string;
  readonly aggregateId: string;
}

/** An event's source, with what an event that is brought in from elsewhere already has. */
export interface EventSource extends EventOrigin {
  /** A UUID that no stored event has. Default: a new one. */
  readonly id?: string | undefined;
  /** It does not affect the order of delivery. Default: now. */
  readonly occurredAt?: string | Date | undefined;
}

/** What `JSON.stringify` makes of an event, and its type's `parse` reads. Sensitive fields are in the clear. */
export interface EventJson extends DomainEvent<string, JsonObject> {
  /** The version of the shape of `data`. */
  readonly version: number;
  /** The W3C `traceparent` of the span that published it, if there was one. */
  readonly traceParent?: string;
}

export interface EventOptions {
  readonly description?: string;
  /** The version of the payload's shape. Default: 1. */
  readonly version?: number;
  /** For each earlier version, a function from its stored JSON to that of the next. */
  readonly upcast?: Readonly<Record<number, (payload: JsonObject) => JsonObject>>;
}

export interface AnyEventType {
  readonly type: string;
  readonly fields: Fields;
  readonly version: number;
  readonly description: string | undefined;
  readonly "~upcast": NonNullable<EventOptions["upcast"]>;
  readonly "~event": DomainEvent;
}

export interface EventType<Type extends string, F extends Fields> extends AnyEventType {
  readonly type: Type;
  readonly fields: F;
  readonly "~event": DomainEvent<Type, Values<F>>;
  /** For publishing with no aggregate. Throws the business error `validation_failed`. */
  create(data: Input<F>, source: EventOrigin | EventSource): DomainEvent<Type, Values<F>>;
  /**
   * Reads an event's JSON, or the text of it, as a handler would be given it: upcast, with its types checked and no rule
   * run. Fails with `validation_failed`.
   */
  parse(json: unknown): Result<DomainEvent<Type, Values<F>>>;
}

export type EventOf<E extends AnyEventType> = E["~event"];

/** An event as a store keeps it. */
export interface StoredEvent extends Omit<DomainEvent, "data"> {
  /** The version of the payload's shape. */
  readonly version: number;
  readonly payload: JsonObject;
  /** The W3C `traceparent` of the span that published it. */
  readonly traceParent: string | undefined;
  /** The types of the events that led to it, oldest first. */
  readonly lineage: readonly string[];
}
