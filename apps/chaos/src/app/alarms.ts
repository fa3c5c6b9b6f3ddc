import { command, event, field, handler, Timers } from "@vicander/application";
import { eq, sql } from "drizzle-orm";
import { pgTable, timestamp, uuid } from "drizzle-orm/pg-core";
import { ROLLED_BACK } from "./counter.js";
import { Session } from "./handlers.js";

const time = (name: string) => timestamp(name, { withTimezone: true });

/** A row for each timer that was committed. `dueAt` is read just before it is set, and `cancelledAt` just after a cancel. */
export const alarms = pgTable("alarms", {
  id: uuid().primaryKey(),
  dueAt: time("due_at").notNull(),
  cancelledAt: time("cancelled_at"),
});
/** A row for each time that one was handled. */
export const rings = pgTable("rings", { alarm: uuid().notNull(), at: time("at").notNull() });

const AlarmRang = event("chaos.alarm_rang", { alarm: field.uuid() });
const uses = { timers: Timers, session: Session };
/** They belong to counters, so that firing has to share those streams with saves. */
const ofCounter = (aggregateId: string) => ({ aggregateType: "Counter", aggregateId });

export const SetAlarm = command("SetAlarm", {
  description: "Set a timer in place of one with no wait, and then fail if asked to",
  input: { id: field.uuid(), counter: field.string(), afterMs: field.integer(), fail: field.boolean() },
  uses,
  async execute({ id, counter, afterMs, fail }, { timers, session }) {
    await session.insert(alarms).values({ id, dueAt: sql`clock_timestamp() + ${afterMs}::integer * interval '1 ms'` });
    const rang = AlarmRang.create({ alarm: id }, ofCounter(counter));
    await timers.schedule(rang, { key: id, afterMs: 0 });
    await timers.schedule(rang, { key: id, afterMs });
    if (fail) throw new Error(ROLLED_BACK);
  },
});

export const CancelAlarm = command("CancelAlarm", {
  description: "Cancel a timer, which may have fired",
  input: { id: field.uuid(), counter: field.string() },
  uses,
  async execute({ id, counter }, { timers, session }) {
    await timers.unschedule({ ...ofCounter(counter), key: id });
    await session.update(alarms).set({ cancelledAt: sql`clock_timestamp()` }).where(eq(alarms.id, id));
  },
});

export const Ring = handler("ring", {
  on: [AlarmRang],
  mode: "retryable",
  uses,
  handle: async ({ data }, { session }) =>
    void (await session.insert(rings).values({ ...data, at: sql`clock_timestamp()` })),
});
