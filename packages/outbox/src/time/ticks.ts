import type { AppEvents, Schedule } from "@vicander/core";
import type { Host } from "@vicander/core/internal";
import type { WorkerContext } from "../delivery/worker-context.js";
import { clockSql, msOf } from "../schema/functions/timers.js";
import type { Tables } from "../storage/tables.js";

type Rule = Schedule["~ticking"]["timetable"]["rule"];

interface Standing {
  readonly name: string;
  readonly rule: Rule;
  readonly next: number | null;
  readonly now: number;
  readonly replace: boolean;
}

/** A host's rules by the name of their schedule, as JSON. */
export const rulesOf = ({ handlers }: Host): string =>
  JSON.stringify(Object.fromEntries(handlers.schedules.map(({ name, timetable }) => [name, timetable.rule])));

/**
 * The SQL for whether the stored schedule `c` gives way to the rule `mine`. It waits until no running worker has the
 * stored one, so that two releases side by side neither tick by two rules nor keep replacing each other's.
 */
const givesWay = ({ s }: Tables) => `(c.rule <> mine.value and not exists (
  select from ${s}.workers w where w.expires_at > now() and w.schedules -> c.name = c.rule))`;

/** The SQL for how soon a worker with these rules has something to do, in milliseconds. */
export const untilTickSql = (tables: Tables, rules: string, clock: string): string =>
  `(select min(case when c.name is null or ${givesWay(tables)} then 0 else ${msOf(`c.next_at - ${clock}`)} end)
    from jsonb_each(${rules}::text::jsonb) mine left join ${tables.s}.schedules c on c.name = mine.key)`;

const epochMs = (time: string) => `floor(extract(epoch from ${time}) * 1000)`;
const fromEpochMs = (ms: string) => `'epoch'::timestamptz + ${ms} * interval '1 ms'`;

/** Publishes the ticks that are due. A schedule's row is locked meanwhile, and moves on in the same commit. */
export function publishTicks({
  tables,
  host,
}: WorkerContext): Promise<{ fired: AppEvents["fired"]["events"]; nextMs: number | null }> {
  const { s, fn } = tables;
  const rules = rulesOf(host);
  return tables.transaction(async (transaction) => {
    // A new row has no `next_at` yet, and gets one below.
    await transaction.query(
      `insert into ${s}.schedules (name, rule) select key, value from jsonb_each($1::text::jsonb) order by key
       on conflict do nothing`,
      [rules],
    );
    const standings = await tables.read<Standing>(
      `select c.name, c.rule, ${epochMs("c.next_at")} as next, ${epochMs(clockSql("$2::text::float8"))} as now,
         ${givesWay(tables)} as replace
       from jsonb_each($1::text::jsonb) mine join ${s}.schedules c on c.name = mine.key order by c.name for update of c`,
      [rules, String(host.clock.aheadMs)],
      transaction,
    );
    const steps = host.handlers.schedules.flatMap((schedule) =>
      standings
        .filter(({ name }) => name === schedule.name)
        .map(({ name, rule, next: first, now, replace }) => {
          const inForce = schedule.timetableOf(rule);
          const { ticks, next } = inForce.due(first ?? inForce.after(now), now);
          // What the earlier rule owes comes first.
          const replaced = replace && (next === null || next > now);
          const after = replaced
            ? { rule: schedule.timetable.rule, next: schedule.timetable.after(now) }
            : { rule, next };
          return { row: { name, last: ticks.at(-1), ...after }, now, events: ticks.map(schedule.tickAt) };
        }),
    );
    await transaction.query(
      `update ${s}.schedules c set rule = given.rule, next_at = ${fromEpochMs("given.next")},
         last_at = coalesce(${fromEpochMs("given.last")}, last_at)
       from json_to_recordset($1::text::json) as given (name text, rule jsonb, next bigint, last bigint)
       where c.name = given.name`,
      [JSON.stringify(steps.map(({ row }) => row))],
    );
    const events = steps.flatMap((step) => step.events);
    if (events.length > 0) await transaction.query(`select ${fn("append")}($1::text::json)`, [JSON.stringify(events)]);
    const waits = steps.flatMap(({ row, now }) => (row.next === null ? [] : row.next - now));
    return {
      fired: steps.flatMap(({ events, now }) =>
        events.map(({ id, type, aggregateType, aggregateId, occurredAt }) => {
          return { id, type, aggregateType, aggregateId, lateMs: now - Date.parse(occurredAt) };
        }),
      ),
      nextMs: waits.length > 0 ? Math.min(...waits) : null,
    };
  }, tables.upkeep);
}
