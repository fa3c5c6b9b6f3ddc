// The wire format: CloudEvents 1.0, written in its structured mode and read in that or the binary one.
import { type DomainEvent, type EventOrigin, InfrastructureError, type Json } from "@vicander/core";
import { clip, isPlainObject } from "@vicander/core/internal";
import type { IncomingMessage } from "./transport.js";

/** What a relay says of an event. */
export interface Content {
  readonly type: string;
  readonly version: number;
  readonly data: Json;
}

/** A message, by the names that CloudEvents gives its parts. */
export interface Received {
  /** With `source`, it tells a repeat from a new message. */
  readonly id: string;
  readonly source: string;
  readonly type: string;
  readonly data: unknown;
  /** `Order/42` names an aggregate. Messages with one subject are handled in order. */
  readonly subject?: string | undefined;
  /** Where given, it stands in for `subject`. */
  readonly partitionkey?: string | undefined;
  readonly time?: string | undefined;
  readonly dataversion?: number | undefined;
  readonly tenant?: string | undefined;
  readonly correlationid?: string | undefined;
  readonly traceparent?: string | undefined;
}

const REQUIRED = ["id", "source", "type"];
const TEXTS = [...REQUIRED, "subject", "partitionkey", "time", "tenant", "correlationid", "traceparent"];
/** As HTTP and NATS name attributes, and as AMQP does. */
const ATTRIBUTE_HEADER = /^(?:ce-|cloudevents[_:])(.+)$/;

export const isAttributeHeader = (name: string): boolean => ATTRIBUTE_HEADER.test(name);

export const malformed = (why: string, cause?: unknown): InfrastructureError =>
  new InfrastructureError("malformed_message", `The message cannot be read: ${why}.`, cause ? { cause } : {});

/** Only the type's slashes are escaped, so the first slash ends it. */
export const subjectOf = ({ aggregateType, aggregateId }: EventOrigin): string =>
  `${aggregateType.replaceAll("%", "%25").replaceAll("/", "%2F")}/${aggregateId}`;

/** A message that names no aggregate is one by itself, so that it waits for no other. */
export function originOf({ partitionkey, subject, id }: Received, inbox: string): EventOrigin {
  const named = partitionkey ?? subject;
  const [, type, aggregateId] = /^([^/]+)\/(.+)$/s.exec(named ?? "") ?? [];
  if (!type || !aggregateId) return { aggregateType: inbox, aggregateId: named ?? id };
  return { aggregateType: type.replaceAll("%2F", "/").replaceAll("%25", "%"), aggregateId };
}

export function writeCloudEvent(
  event: DomainEvent,
  { type, version, data }: Content,
  source: string,
  traceparent: string | undefined,
): string {
  const subject = subjectOf(event);
  return JSON.stringify({
    specversion: "1.0",
    // Two relays may share a source, and a receiver would take what each makes of one event for a repeat.
    id: type === event.type ? event.id : `${event.id}:${type}`,
    source,
    type,
    time: event.occurredAt,
    subject,
    partitionkey: subject,
    datacontenttype: "application/json",
    dataversion: version,
    tenant: event.context.tenant,
    correlationid: event.context.correlationId,
    traceparent,
    data,
  });
}

export function textOf({ body }: IncomingMessage): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(body);
  } catch {
    throw malformed("it is not UTF-8");
  }
}

export function jsonOf(message: IncomingMessage): unknown {
  const text = textOf(message);
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text.
    throw malformed("it is not JSON");
  }
}

/** Checks attributes, whoever made them. One that is `null` or empty counts as absent. */
export function receivedFrom(attributes: Readonly<Record<string, unknown>>): Received {
  const texts: Record<string, string> = {};
  for (const name of TEXTS) {
    const value = attributes[name] ?? "";
    if (typeof value !== "string") throw malformed(`its "${name}" is not text`);
    if (value !== clip(value, 2000)) throw malformed(`its "${name}" is over 2,000 characters, or holds a NUL`);
    if (value !== "") texts[name] = value;
    else if (REQUIRED.includes(name)) throw malformed(`it has no "${name}"`);
  }
  const version = attributes.dataversion ?? undefined;
  if (version !== undefined && !(typeof version !== "object" && /^[1-9]\d{0,8}$/.test(String(version))))
    throw malformed('its "dataversion" is not a whole number above 0');
  const { id = "", source = "", type = "" } = texts;
  return { ...texts, id, source, type, dataversion: Number(version) || undefined, data: attributes.data ?? {} };
}

function attributesInHeaders({ headers }: IncomingMessage): Record<string, unknown> {
  const attributes: Record<string, unknown> = Object.create(null);
  for (const [header, value] of Object.entries(headers)) {
    const [, name] = ATTRIBUTE_HEADER.exec(header) ?? [];
    if (!name) continue;
    try {
      attributes[name] = header.startsWith("ce-") ? decodeURIComponent(value) : value;
    } catch {
      throw malformed(`its header "${clip(header, 100)}" is not percent-encoded`);
    }
  }
  return attributes;
}

export function readCloudEvent(message: IncomingMessage): Received {
  const inHeaders = attributesInHeaders(message);
  const isBinary = "specversion" in inHeaders && !/cloudevents/i.test(message.headers["content-type"] ?? "");
  const attributes = isBinary ? { ...inHeaders, data: message.body.length ? jsonOf(message) : {} } : jsonOf(message);
  if (!isPlainObject(attributes) || attributes.specversion !== "1.0")
    throw malformed('it is not one CloudEvent with the specversion "1.0". For another format, give the inbox a parse');
  if (attributes.data_base64) throw malformed("its data is binary, and not JSON");
  return receivedFrom(attributes);
}
