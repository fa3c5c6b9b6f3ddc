import {
  type AnyEventType,
  type DomainEvent,
  type EventType,
  event,
  type Field,
  type Fields,
  field,
  type Uses,
} from "@vicander/core";
import type { AggregateDefinition } from "@vicander/core/internal";
import { type Copy, type Course, queueOf } from "./instance.js";
import type { StepCall, StepOptions } from "./typing.js";

export type Step = (event: DomainEvent, saga: object, uses: object, call: StepCall) => unknown;

/** All that a saga does with one type of event. */
export interface Route extends StepOptions<DomainEvent> {
  readonly type: AnyEventType;
  readonly startOn?: Step;
  readonly on?: Step;
  readonly onLate?: (event: DomainEvent, uses: object, call: StepCall & { saga: object }) => unknown;
}

/** The events that an instance sends itself. They give each piece of its work a transaction, and retries. */
export interface Signals {
  /** Takes the next event in the queue, or runs the next compensation. */
  readonly resume: EventType<string, {}>;
  readonly timeout: EventType<string, { name: Field<string>; token: Field<string> }>;
  /** Ends the wait for the start, or the retention. */
  readonly expire: EventType<string, { token: Field<string> }>;
}

export const signalsOf = (saga: string): Signals => ({
  resume: event(`${saga}:resume`),
  timeout: event(`${saga}:timeout`, { name: field.string(), token: field.string() }),
  expire: event(`${saga}:expire`, { token: field.string() }),
});

/** A saga without its types. */
export interface Blueprint {
  readonly name: string;
  readonly table: AggregateDefinition;
  readonly fields: Fields;
  readonly keyField: string;
  readonly uses: Uses;
  readonly signals: Signals;
  /** By the type of the event. */
  readonly routes: ReadonlyMap<string, Route>;
  readonly timeouts: ReadonlyMap<string, (saga: object, uses: object, call: StepCall) => unknown>;
  readonly maxRetries: number;
  readonly retryOn: readonly string[];
  readonly waitForStartMs: number;
  readonly retainMs: number;
}

/** The input fields of each command that it uses, by its name under `uses`. */
export function commandsOf({ uses }: Blueprint): Map<string, Fields> {
  const commands = Object.entries(uses).filter(([, used]) => Reflect.get(used, "kind") === "command");
  return new Map(commands.map(([name, used]) => [name, Reflect.get(used, "input")]));
}

/** Whether events must wait for an operator. Late ones do not wait for a compensation, since a refund is urgent too. */
export const isHalted = ({ failure }: Course): boolean => failure?.eventId !== undefined;

/** The queued event whose turn it is. Before the start, only one that starts the saga has a turn. */
export function nextCopy({ routes }: Blueprint, course: Course): Copy | undefined {
  if (isHalted(course)) return undefined;
  return queueOf(course).find((copy) => course.phase !== "waiting" || routes.get(copy.event.type)?.startOn);
}

/** Whether a `resume` would find something to do. */
export function hasWork(blueprint: Blueprint, course: Course): boolean {
  return nextCopy(blueprint, course) !== undefined || (course.phase === "compensating" && !course.failure);
}
