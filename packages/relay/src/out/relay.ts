import type {
  AnyEventType,
  DomainEvent,
  EventOf,
  Handler,
  Needs,
  Resolved,
  RetryableOptions,
  Uses,
} from "@vicander/core";
import {
  checkName,
  checkRetryableOptions,
  definitionError,
  FieldSet,
  type Host,
  isPlainObject,
  option,
  type Scope,
  SealedEvent,
  wiringOption,
} from "@vicander/core/internal";
import { type Content, subjectOf, writeCloudEvent } from "../cloud-event.js";
import type { Exchanging } from "../exchanges.js";
import type { Destination } from "../transport.js";
import { Sender } from "./sender.js";

export type Translated<T> = T | null | Promise<T | null>;

export interface RelayOptions<E extends AnyEventType, U extends Uses>
  extends Omit<RetryableOptions, "transaction" | "batch" | "retryOnConflict"> {
  on: readonly E[];
  /** A function chooses for each event, and skips one with `null`. */
  to: Destination | ((event: EventOf<E>, uses: Resolved<U, "write">) => Translated<Destination>);
  /** What to send in place of the event's data: an object, an event of a type in `sends`, or `null` for nothing. */
  map?(event: EventOf<E>, uses: Resolved<U, "write">): Translated<object>;
  /** The types of the events that `map` returns. */
  sends?: readonly AnyEventType[];
  /** What `to` and `map` are given. */
  uses?: U;
  /** The CloudEvents source, a URI or a path. Default: a slash and the relay's name. */
  source?: string;
}

const CONCURRENCY = 50;
/** Longer than a transport waits for its broker, so that an outage is not taken for a slow handler. */
const TIMEOUT_MS = 60_000;

const isDestination = (to: unknown): to is Destination => typeof Object(to).send === "function";
const isReference = (text: unknown) => typeof text === "string" && /^[\w.~:/?#@!$&'()*+,;=%-]{1,500}$/.test(text);

const OPTIONS = {
  on: wiringOption.events,
  to: option.required(
    option.where((to) => isDestination(to) || typeof to === "function", "a destination"),
    "to: a destination, such as jetStream(), rabbitMq() or webhook(), or a function that returns one",
  ),
  map: option.callback,
  sends: { ...wiringOption.events, optional: true },
  uses: wiringOption.uses,
  source: option.where(isReference, "a URI or a path, such as /shop, with no spaces"),
  transaction: undefined,
  batch: undefined,
  retryOnConflict: undefined,
};

function contentOf(event: DomainEvent, sensitive: "keep" | "omit"): Content {
  const { type, version, fields } = SealedEvent.definitionOf(event);
  return { type, version, data: FieldSet.of(fields).encode(Object(event.data), { stored: true, sensitive }) };
}

function mappedContent(
  owner: string,
  type: string,
  mapped: unknown,
  sends: readonly AnyEventType[] | undefined,
): Content {
  if (mapped instanceof SealedEvent && sends?.includes(SealedEvent.definitionOf(mapped)))
    return contentOf(mapped, "keep");
  if (sends || mapped instanceof SealedEvent)
    throw definitionError(`${owner}: map must return an event of a type that sends lists, or null.`);
  const data = FieldSet.encodeUndeclared(mapped, { stored: true, sensitive: "omit" });
  if (isPlainObject(data)) return { type, version: 1, data };
  throw definitionError(`${owner}: map must return an object, or null to send nothing.`);
}

/**
 * Declares a handler that sends events to another service: many aggregates at once, and each one's events in order.
 * `name` is stored, as any handler's is.
 *
 * @example const ToWarehouse = relay("shop.to_warehouse", { on: [OrderPlaced], to: jetStream({ connection }) });
 */
export function relay<E extends AnyEventType, U extends Uses = {}>(
  name: string,
  options: RelayOptions<E, U>,
): Handler<Needs<U>> {
  checkName("A relay", name);
  const owner = `The relay "${name}"`;
  checkRetryableOptions(owner, options, OPTIONS);
  const { on, to, map, sends, uses = {}, source = `/${encodeURIComponent(name)}`, ...delivery } = options;
  if (sends && !map) throw definitionError(`${owner} has sends, and no map to make such events.`);
  const senders = new WeakMap<Host, Sender>();

  async function send(event: DomainEvent, bound: Resolved<U, "write">, { host, signal }: Scope): Promise<void> {
    const destination = isDestination(to) ? to : await to(event, bound);
    if (destination === null) return;
    if (!isDestination(destination)) throw definitionError(`${owner}: to must return a destination, or null.`);
    const mapped = await map?.(event, bound);
    if (mapped === null) return;
    const content = map ? mappedContent(owner, event.type, mapped, sends) : contentOf(event, "omit");
    const { type } = content;
    const attributes = {
      "messaging.system": "vicander",
      "messaging.operation.name": "send",
      "messaging.operation.type": "send",
      "messaging.destination.name": type,
      "messaging.message.id": event.id,
    };
    await host.telemetry.span(`send ${type}`, { kind: "producer", attributes }, async () => {
      // A node with no tracing of its own still passes the trace on.
      const trace = host.telemetry.traceParent() ?? SealedEvent.traceParentOf(event);
      const body = writeCloudEvent(event, content, source, trace);
      const message = { id: `${name}:${event.id}`, key: subjectOf(event), type, body, event };
      await senders.get(host)?.send(destination, message, { signal, chosen: destination !== to });
    });
  }

  const definition: Exchanging = {
    ...delivery,
    name,
    mode: "retryable",
    transaction: false,
    concurrency: delivery.concurrency ?? CONCURRENCY,
    timeoutMs: delivery.timeoutMs ?? TIMEOUT_MS,
    on: [...new Set(on)],
    uses,
    // `using` gives each dependency's write side.
    handle: (event, scope) => scope.using(uses, (bound) => send(event, bound as Resolved<U, "write">, scope)),
    companionFor(host) {
      const sender = new Sender(name, host);
      senders.set(host, sender);
      return sender;
    },
    exchanges: () =>
      [...new Set(sends ?? on)].map((type) => ({
        action: "send",
        type,
        channel: isDestination(to) ? to.channelFor?.(type) : undefined,
        data: !map ? "public" : sends ? "whole" : "unknown",
      })),
  };
  // `~handlerNeeds` exists for the compiler alone.
  return Object.freeze({ name, "~handler": definition }) as unknown as Handler<Needs<U>>;
}
