// From a message to the local event that it stands for.
import {
  type AnyEventType,
  BusinessError,
  type CallContext,
  type DomainEvent,
  type EventSource,
  InfrastructureError,
  type Result,
} from "@vicander/core";
import { clip, describeError, FieldSet, isPlainObject } from "@vicander/core/internal";
import { readContext } from "@vicander/runtime";
import { jsonOf, malformed, originOf, type Received, readCloudEvent, receivedFrom, textOf } from "../cloud-event.js";
import { hasCode } from "../codes.js";
import type { IncomingMessage } from "../transport.js";
import { mayHoldSecret } from "./kept-message.js";

/** Any type made by `event()`. */
export interface ReceivedType extends AnyEventType {
  create(data: unknown, source: EventSource): DomainEvent;
  parse(json: unknown): Result<DomainEvent>;
}

/** A message in its sender's own format. */
export interface ForeignMessage extends IncomingMessage {
  text(): string;
  json(): unknown;
}

/** What `parse` makes of one. `id` defaults to the transport's, and `dataversion` to that of the event's type. */
export interface Parsed extends Omit<Received, "id" | "source"> {
  readonly id?: string | undefined;
  readonly source?: string | undefined;
}

export interface InboxSettings {
  readonly name: string;
  readonly types: ReadonlyMap<string, ReceivedType>;
  readonly parse: ((message: ForeignMessage) => Parsed | null) | undefined;
  readonly unknownTypes: "keep" | "ignore";
  readonly tenant: string | undefined;
  readonly trustTenant: boolean;
  readonly maxBytes: number;
  readonly keyRetentionMs: number | undefined;
}

export const tooLarge = (maxBytes: number): InfrastructureError =>
  new InfrastructureError(
    "message_too_large",
    `The message is over ${maxBytes} bytes. Send the bulk another way, or raise the inbox's maxBytes.`,
  );

/** `null` for a message that the inbox is to pass over. */
export function attributesOf(message: IncomingMessage, settings: InboxSettings): Received | null {
  const { name, parse, types, maxBytes, unknownTypes } = settings;
  if (message.body.length > maxBytes) throw tooLarge(maxBytes);
  const ifWanted = (received: Received) => (unknownTypes === "keep" || types.has(received.type) ? received : null);
  if (!parse) return ifWanted(readCloudEvent(message));
  let parsed: Parsed | null;
  try {
    parsed = parse({ ...message, text: () => textOf(message), json: () => jsonOf(message) });
  } catch (error) {
    if (hasCode(error, "malformed_message")) throw error;
    if (!mayHoldSecret(types.values())) throw malformed(`parse threw ${describeError(error, 300)}`, error);
    // A parser's error quotes what it was given, and no field has yet marked any of that as sensitive.
    throw malformed(`parse threw ${error instanceof Error ? clip(error.name, 100) : "a value"}`);
  }
  if (parsed === null) return null;
  if (!isPlainObject(parsed)) throw malformed("parse must return an object, or null to pass over the message");
  const { id = message.id, source = name, dataversion = types.get(parsed.type)?.version } = parsed;
  return ifWanted(receivedFrom({ ...parsed, id, source, dataversion }));
}

export function contextOf(received: Received | undefined, { tenant, trustTenant }: InboxSettings): CallContext {
  return readContext({
    tenant: (trustTenant ? received?.tenant : undefined) ?? tenant,
    correlationId: received?.correlationid,
    causationId: received?.id.trim() ? clip(received.id, 128) : undefined,
  });
}

export function eventOf(received: Received, { name, types }: InboxSettings): DomainEvent {
  const { dataversion: version, time, data } = received;
  const type = types.get(received.type);
  if (!type) {
    const advice = 'Add it to the inbox\'s events, or set unknownTypes: "ignore".';
    throw new InfrastructureError(
      "unknown_message_type",
      `The type "${clip(received.type, 200)}" is unknown. ${advice}`,
    );
  }
  if (version !== undefined && version > type.version) {
    throw new InfrastructureError(
      "newer_message_version",
      `This "${type.type}" has version ${version}, and this code knows versions up to ${type.version}. Deploy its new shape.`,
    );
  }
  const origin = originOf(received, name);
  const fields = FieldSet.of(type.fields);
  try {
    const envelope = {
      id: crypto.randomUUID(),
      type: type.type,
      occurredAt: time ?? new Date().toISOString(),
      ...origin,
    };
    const upcast = type.parse({ ...envelope, version, data }).unwrap();
    // That read it as stored data, which runs no rule. What comes from outside has to keep them.
    const checked = fields
      .read(fields.encode(Object(upcast.data), {}), { mode: "json", keepTimestamps: true })
      .unwrap();
    return type.create(checked, { ...origin, occurredAt: time && upcast.occurredAt });
  } catch (error) {
    if (!(error instanceof BusinessError)) throw error;
    throw malformed(`it does not fit "${type.type}": ${error.message}`);
  }
}
