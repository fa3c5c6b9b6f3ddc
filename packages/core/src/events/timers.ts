import { v7 as uuidV7 } from "uuid";
import { definitionError } from "../errors/making-errors.js";
import { field } from "../fields/field-factories.js";
import { FieldSet } from "../fields/field-set.js";
import { lengthUpTo, within } from "../fields/own-checks.js";
import { dependency } from "../ports/dependency.js";
import type { Dependency } from "../ports/extension.js";
import type { PendingTimer, TimerChange } from "../ports/timer-storage.js";
import type { DomainEvent, EventOrigin } from "./domain-event.js";
import { SOURCE } from "./envelope.js";
import { SealedEvent } from "./sealed-event.js";

/** A timer's name among those of its source, and when it is due. A time that has passed means at once. */
export type TimerOptions = { readonly key: string } & (
  | { readonly afterMs: number; readonly at?: undefined }
  | { readonly at: string | Date | { readonly epochNanoseconds: bigint }; readonly afterMs?: undefined }
);

/** Its changes commit with the running transaction, or with none each on its own. */
export interface Scheduler {
  /** Has the event published when it is due, under a new id. It replaces a timer with the same source and key. */
  schedule(event: DomainEvent, options: TimerOptions): Promise<void>;
  /** Does nothing if there is no such timer, as when it has fired. */
  unschedule(timer: EventOrigin & { readonly key: string }): Promise<void>;
  unscheduleAll(source: EventOrigin): Promise<void>;
  /** The source's timers, soonest first. */
  list(source: EventOrigin): Promise<PendingTimer[]>;
}

const CENTURY_MS = 100 * 365 * 86_400_000;
const key = field.string().check(...lengthUpTo(200));
const KEY = FieldSet.of({ key });
const OPTIONS = FieldSet.of({
  key,
  at: field.instant().nullable(),
  afterMs: field.float().check(within(0, CENTURY_MS)).nullable(),
});
const AMONG_OTHERS = { mode: "input", ignoreUnknown: true } as const;

const sourceOf = (given: EventOrigin): EventOrigin => SOURCE.read(given, AMONG_OTHERS).unwrap();

/** Both throw the business error `validation_failed`. */
interface TimerChanges {
  set(event: DomainEvent, options: TimerOptions): TimerChange;
  cancel(timer: EventOrigin & { readonly key: string }): TimerChange;
}

/** Apart from `Timers`, which a model in a browser does not need. */
export const timerChanges: TimerChanges = {
  set(event, options) {
    const definition = SealedEvent.definitionOf(event);
    const { key, at, afterMs } = OPTIONS.read(options, { mode: "input" }).unwrap();
    const due = at === null ? afterMs !== null && { afterMs } : afterMs === null && { at };
    if (!due) throw definitionError(`The timer of "${event.type}" needs either at or afterMs, and not both.`);
    // One event may be scheduled under several keys, and no two stored events share an id.
    return { source: sourceOf(event), key, event: new SealedEvent(definition, { ...event, id: uuidV7() }), ...due };
  },
  cancel: (timer) => ({
    source: sourceOf(timer),
    key: KEY.read(timer, AMONG_OTHERS).unwrap().key,
  }),
};

export interface TimersDependency extends Dependency<never, Scheduler, Pick<Scheduler, "list">> {}

/**
 * Lets a command or handler store events for later, and a query list them.
 *
 * @example await timers.schedule(Reminder.create(data, source), { key: "first", afterMs: 86_400_000 });
 */
export const Timers: TimersDependency = /* @__PURE__ */ dependency<never, Scheduler, Pick<Scheduler, "list">>({
  bind(scope): Scheduler {
    const apply = (change: TimerChange) => scope.write([], null, async () => {}, [change]);
    return {
      schedule: async (event, options) => apply(timerChanges.set(event, options)),
      unschedule: async (timer) => apply(timerChanges.cancel(timer)),
      unscheduleAll: async (source) => apply({ source: sourceOf(source) }),
      list: async (source) => scope.timersOf(sourceOf(source)),
    };
  },
});
