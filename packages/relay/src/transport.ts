// What a broker or protocol implements. `transportContract` tests one.
import { createHash } from "node:crypto";
import { type AnyEventType, type DomainEvent, InfrastructureError, type JsonObject } from "@vicander/core";
import { describeError } from "@vicander/core/internal";

export const CLOUD_EVENT_JSON = "application/cloudevents+json";

export interface OutgoingMessage {
  /** The same at each attempt, and different for each relay and event. Give it to a broker that removes duplicates. */
  readonly id: string;
  /** A message is sent only once those before it with this key have been confirmed. */
  readonly key: string;
  /** Its CloudEvents type. */
  readonly type: string;
  /** A CloudEvent, as `application/cloudevents+json`. */
  readonly body: string;
  /** The local event, to route by. It holds the sensitive fields that `body` leaves out. */
  readonly event: DomainEvent;
}

export interface Sending {
  readonly signal: AbortSignal;
  /** Whether the relay's `to` is a function, so that this destination may have come from a tenant's data. */
  readonly chosen: boolean;
}

/** Where messages go or come from, for an AsyncAPI document. */
export interface Channel {
  /** As AsyncAPI names it, such as `nats`, `amqp` or `https`. */
  readonly protocol: string;
  /** `null` if it is known only when a message is sent. It must hold no secret. */
  readonly address: string | null;
  readonly bindings?: JsonObject;
}

export interface Destination {
  /**
   * Resolves once the other side has the message safely, and is called for many keys at once. It rejects with
   * `brokerUnavailable()` in an outage, which spends no attempt. Any other rejection is a failed attempt, as it must be
   * for a message that was routed nowhere.
   */
  send(message: OutgoingMessage, sending: Sending): Promise<void>;
  /** Destinations that have the same one are one receiver, and all wait when it asks for a pause with `retryLater()`. */
  readonly receiver?: string;
  channelFor?(type: AnyEventType): Channel;
  /** Gives back what it has opened, when an app stops. It may be asked to send again afterwards. */
  release?(): Promise<void>;
}

export interface IncomingMessage {
  readonly body: Uint8Array;
  /** By their names in lower case, with `content-type` if there is one. */
  readonly headers: Readonly<Record<string, string>>;
  /** What the transport knows it by, if that is the same at each redelivery. */
  readonly id?: string | undefined;
}

/**
 * Resolves once the message is stored, and may then be acknowledged. It waits out a database's outage, so it can take
 * long. If it rejects, the message must come again, before any that followed it.
 */
export type Receive = (message: IncomingMessage) => Promise<void>;

export interface Reading {
  /** Aborts when the app stops. */
  readonly signal: AbortSignal;
  /** Call it once the broker's settings have been checked, and messages would arrive. */
  ready(): void;
}

/** One partition's messages. Many nodes read it, and must between them hand its messages over in order. */
export interface Source {
  /**
   * Hands over messages one at a time, and resolves once `signal` has aborted and it has let go of what it holds. It
   * rejects when it loses its broker, and is then called again. Only `invalid_definition` keeps an app from starting.
   */
  read(receive: Receive, reading: Reading): Promise<void>;
  /** Hands over the messages that wait now, for `app.drain()`. Without it, `read` runs until none has come for a second. */
  drain?(receive: Receive): Promise<void>;
  readonly channel?: Channel;
}

/** What a request brought, or else why it is refused. */
export type Opened = IncomingMessage | { readonly status: number; readonly code: string; readonly message: string };

/** Messages that come as requests. */
export interface Endpoint {
  open(request: Request, limits: { readonly maxBytes: number }): Promise<Opened>;
  readonly channel?: Channel;
}

/** What a transport rejects with when its broker cannot be reached, or has not answered in time. */
export function brokerUnavailable(cause: unknown): InfrastructureError {
  return new InfrastructureError("broker_unavailable", `The broker is unavailable: ${describeError(cause, 300)}`, {
    cause,
  });
}

/** What a transport rejects with for a message that no queue would get. `why` says what is missing. */
export function unroutable(why: string): InfrastructureError {
  return new InfrastructureError("unroutable_message", why);
}

/** A number below `count` that is the same for all of one aggregate's messages, in every process and release. */
export function partitionOf({ key }: Pick<OutgoingMessage, "key">, count: number): number {
  return createHash("sha256").update(key).digest().readUInt32BE() % count;
}
