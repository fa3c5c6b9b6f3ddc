import { v7 as uuidV7 } from "uuid";
import { checkName } from "../errors/declarations.js";
import { describeError } from "../errors/error-text.js";
import { definitionError } from "../errors/making-errors.js";
import { type FieldFactories, field } from "../fields/field-factories.js";
import { checkOptions, option } from "../options.js";
import { instantAt } from "../values/time.js";
import type { EventType, StoredEvent } from "./domain-event.js";
import { unfrozenEvent } from "./event.js";
import { type ScheduleRule, Timetable } from "./timetable.js";

export interface ScheduleOptions {
  /** Five fields from the minute, six from the second, or a name such as `@daily`. */
  readonly cron: string;
  /** An IANA name, such as `Europe/Oslo`. Default: `UTC`. */
  readonly timeZone?: string | undefined;
  /** Which of the ticks that passed with no worker running are published. Default: `latest`. */
  readonly missed?: ScheduleRule["missed"] | undefined;
  readonly description?: string | undefined;
}

/** A schedule as a store's worker sees it. */
export interface Ticking {
  readonly name: string;
  readonly timetable: Timetable;
  /** For the rule that another release has stored under this name. */
  timetableOf(rule: ScheduleRule): Timetable;
  tickAt(time: number): StoredEvent;
}

export type TickFields = { scheduledFor: ReturnType<FieldFactories["instant"]> };

/** An event type that the workers publish by themselves. */
export interface Schedule<Name extends string = string> extends EventType<Name, TickFields> {
  readonly "~ticking": Ticking;
}

function zoneOf(owner: string, timeZone: string): string {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return timeZone;
  } catch {
    throw definitionError(
      `${owner}: ${JSON.stringify(timeZone)} is no time zone. Give an IANA name, such as "Europe/Oslo".`,
    );
  }
}

function checkedTimetable(owner: string, rule: ScheduleRule): Timetable {
  const refusal = (problem: string) =>
    definitionError(`${owner}: cron ${JSON.stringify(rule.cron)} ${problem}. "0 8 * * *" is each day at 08:00.`);
  // The library would take a date and time, and run once.
  if (rule.cron.includes(":")) throw refusal("is no cron expression");
  let timetable: Timetable;
  try {
    timetable = new Timetable(rule);
  } catch (error) {
    throw refusal(`is not valid: ${describeError(error).replace(/^.*CronPattern: |\.$/g, "")}`);
  }
  if (timetable.after(Date.now()) === null) throw refusal("names a day that never comes");
  return timetable;
}

/**
 * Declares an event that is published at set times, once however many nodes run. `name` is stored, so it must not change.
 *
 * @example
 * const Morning = schedule("shop.morning", { cron: "0 8 * * *", timeZone: "Europe/Oslo" });
 * handler("shop.digest", { on: [Morning], mode: "retryable", handle: ({ data }) => digestFor(data.scheduledFor) });
 */
export function schedule<Name extends string>(name: Name, options: ScheduleOptions): Schedule<Name> {
  checkName("A schedule", name);
  const owner = `The schedule "${name}"`;
  checkOptions(owner, options, {
    cron: option.required(option.text, 'cron, such as "0 8 * * *"'),
    timeZone: option.text,
    missed: option.oneOf("skip", "latest", "all"),
    description: option.text,
  });
  const { timeZone = "UTC", missed = "latest", description } = options;
  const cron = options.cron.trim().replace(/\s+/g, " ");
  const ticking: Ticking = {
    name,
    timetable: checkedTimetable(owner, { cron, timeZone: zoneOf(owner, timeZone.trim()), missed }),
    timetableOf: (rule) => new Timetable(rule),
    tickAt(time) {
      const [id, occurredAt] = [uuidV7(), instantAt(time)];
      const source = { aggregateType: "Schedule", aggregateId: name, aggregateVersion: null };
      const cause = { context: { correlationId: id }, traceParent: undefined, lineage: [] };
      return { id, type: name, version: 1, occurredAt, payload: { scheduledFor: occurredAt }, ...source, ...cause };
    },
  };
  const type = unfrozenEvent(name, { scheduledFor: field.instant() }, description === undefined ? {} : { description });
  return Object.freeze(Object.assign(type, { "~ticking": ticking }));
}
