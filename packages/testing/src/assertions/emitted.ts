import { AssertionError } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import type { AnyEventType, DomainEvent, EventOf, Input } from "@vicander/core";
import { asResult, clip, definitionError, FieldSet, SealedEvent, suggest } from "@vicander/core/internal";
import { type AggregateRoot, pendingEvents } from "@vicander/model";
import type { EventRecorder } from "./record-events.js";

/** An aggregate, for its pending events; a recorder, for committed ones; or the events themselves. */
export type EventEmitting = AggregateRoot | EventRecorder | readonly DomainEvent[];

const EVENTS_IN_MESSAGE = 20;

function eventsOf(emitter: EventEmitting, wanted: AnyEventType): readonly DomainEvent[] {
  if (!wanted?.["~upcast"]) throw definitionError("Expected an event type made by event(), as the second argument.");
  if (Object.is(asResult(emitter), emitter))
    throw definitionError("Expected an aggregate, and got a Result. Call unwrap() on it.");
  if (Array.isArray(emitter)) return emitter;
  // `Array.isArray` does not narrow a readonly array away.
  const holder = emitter as AggregateRoot | EventRecorder;
  if (!("~handler" in Object(holder))) return pendingEvents(holder as AggregateRoot);
  const recorder = holder as EventRecorder;
  if (recorder["~handler"].on.includes(wanted)) return recorder.events;
  throw definitionError(`This recorder does not record "${wanted.type}". List it in recordEvents().`);
}

/** Reads `data` as the event's fields would. A value that no event could hold is refused, as it could never match. */
function expectationOf(wanted: AnyEventType, data: object) {
  const unknown = Object.keys(data).find((key) => !Object.hasOwn(wanted.fields, key));
  if (unknown !== undefined) {
    throw definitionError(
      `"${wanted.type}" has no field "${unknown}". ${suggest(unknown, Object.keys(wanted.fields))}`,
    );
  }
  const fields = FieldSet.of(
    Object.fromEntries(Object.entries(wanted.fields).filter(([key]) => Object.hasOwn(data, key))),
  );
  const read = fields.read(data, { mode: "input" });
  if (!read.ok) throw definitionError(`No "${wanted.type}" can hold this data: ${read.error.message}.`);
  const expected = fields.encode(read.value);
  const shown = fields.members.length > 0 ? ` with ${show(fields.encode(read.value, { sensitive: "mask" }))}` : "";
  return {
    text: `"${wanted.type}"${shown}`,
    isMetBy: (event: DomainEvent) =>
      event.type === wanted.type && isDeepStrictEqual(fields.encode(Object(event.data)), expected),
  };
}

const show = (json: unknown) => clip(JSON.stringify(json), 500);

function listed(events: readonly DomainEvent[]): string {
  const lines = events.slice(0, EVENTS_IN_MESSAGE).map((event) => {
    const data = FieldSet.of(SealedEvent.definitionOf(event).fields).encode(Object(event.data), { sensitive: "mask" });
    return `\n  ${event.type} ${show(data)}`;
  });
  return lines.join("") + (events.length > lines.length ? `\n  and ${events.length - lines.length} more` : "");
}

/**
 * Returns the first event of this type that has the fields in `data`, or throws an `AssertionError` that lists the
 * events there are. `data` is read as input, so a `Date` matches an instant, and `"9.90"` a decimal.
 *
 * @example assertEmitted(list.completeItem(itemId).unwrap(), ItemCompleted, { itemId });
 */
export function assertEmitted<E extends AnyEventType>(
  emitter: EventEmitting,
  type: E,
  data?: Partial<Input<E["fields"]>>,
): EventOf<E> {
  const events = eventsOf(emitter, type);
  const { text, isMetBy } = expectationOf(type, data ?? {});
  const found = events.find(isMetBy);
  if (found) return found;
  const actual =
    events.length > 0
      ? `The events are:${listed(events)}`
      : "There are no events. A saved or loaded aggregate has none pending, and a recorder must be among the app's handlers.";
  throw new AssertionError({ message: `Expected ${text}. ${actual}`, stackStartFn: assertEmitted });
}

/** Throws an `AssertionError` if there is an event of this type that has the fields in `data`. */
export function assertNotEmitted<E extends AnyEventType>(
  emitter: EventEmitting,
  type: E,
  data?: Partial<Input<E["fields"]>>,
): void {
  const events = eventsOf(emitter, type);
  const { text, isMetBy } = expectationOf(type, data ?? {});
  const found = events.filter(isMetBy);
  if (found.length === 0) return;
  const message = `Expected no ${text}, and found:${listed(found)}`;
  throw new AssertionError({ message, stackStartFn: assertNotEmitted });
}
