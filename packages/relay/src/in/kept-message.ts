// A message that could not be taken in, as a local event. It becomes a dead letter, which an operator can replay.
import { isUtf8 } from "node:buffer";
import {
  type AnyEventType,
  type DomainEvent,
  type EventOrigin,
  event,
  field,
  InfrastructureError,
} from "@vicander/core";
import { clip, FieldSet } from "@vicander/core/internal";
import type { IncomingMessage } from "../transport.js";

const CREDENTIALS = ["authorization", "proxy-authorization", "cookie", "webhook-signature"];

export const mayHoldSecret = (types: Iterable<AnyEventType>): boolean =>
  [...types].some(({ fields }) =>
    FieldSet.of(fields).members.some(([, spec]) => spec.holds(({ sensitive }) => sensitive)),
  );

export interface KeptMessages {
  readonly type: AnyEventType;
  /** Without `whole` it has no body, and only says what happened. */
  eventFor(message: IncomingMessage, reason: string, origin: EventOrigin, whole: boolean): DomainEvent;
  messageIn(kept: DomainEvent): IncomingMessage;
}

export function keptMessages(inbox: string, types: readonly AnyEventType[]): KeptMessages {
  const body = field.string().nullable();
  const Kept = event(`${inbox}:kept`, {
    reason: field.string(),
    messageId: field.string().nullable(),
    headers: field.map(field.string()).sensitive(),
    encoding: field.enum(["utf8", "base64"]),
    body: mayHoldSecret(types) ? body.sensitive() : body,
  });
  return {
    type: Kept,
    eventFor({ id, headers, body: given }, reason, origin, whole) {
      const bytes = Buffer.from(given.buffer, given.byteOffset, given.byteLength);
      const encoding = isUtf8(bytes) && !bytes.includes(0) ? "utf8" : "base64";
      const named = Object.entries(whole ? headers : {}).filter(([name]) => !CREDENTIALS.includes(name));
      const storable = named.flatMap(([name, value]) => (name in {} ? [] : [[clip(name, 200), clip(value, 8000)]]));
      const data = { reason, messageId: id && clip(id, 2000), headers: Object.fromEntries(storable) };
      return Kept.create({ ...data, encoding, body: whole ? bytes.toString(encoding) : null }, origin);
    },
    messageIn(kept) {
      // The inbox listens to no other type.
      const { reason, messageId, headers, encoding, body: text } = (kept as (typeof Kept)["~event"]).data;
      if (text !== null) return { id: messageId ?? undefined, headers, body: Buffer.from(text, encoding) };
      throw new InfrastructureError("message_too_large", `It was too large to keep, so have it sent again. ${reason}`);
    },
  };
}
