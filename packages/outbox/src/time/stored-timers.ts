import type { PendingTimer } from "@vicander/core";
import type { DeliveryEngine, Host } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import type { SqlSession, SqlTransaction } from "@vicander/postgres/internal";
import type { Settings } from "../config.js";
import type { WakeUps } from "../publishing/wake-ups.js";
import { streamSql } from "../schema/functions/append.js";
import { clockSql, msOf } from "../schema/functions/timers.js";
import { instantOf, type Tables } from "../storage/tables.js";
import { NEW_TIMER } from "./clockwork.js";
import { rulesOf, untilTickSql } from "./ticks.js";

type TimerStorage = DeliveryEngine<Database>["timers"];

const MOST_COUNTED = 10_000;
/** Workers learn of a later timer from a poll, so setting one wakes nobody. */
const SOON_MS = 60_000;

/** The SQL for the clock of the host whose lead is the first parameter. */
const CLOCK = clockSql("$1::text::float8");

/** A schedule that this host does not declare may have left the code, so it is not counted. */
async function readOverdue(tables: Tables, host: Host, session?: SqlSession): ReturnType<TimerStorage["overdue"]> {
  const [overdue = { count: 0, longestMs: 0 }] = await tables.read<{ count: number; longestMs: number }>(
    `select count(*), coalesce(${msOf(`${CLOCK} - min(due_at)`)}, 0) as "longestMs" from (
       (select due_at from ${tables.s}.timers where due_at <= (select ${CLOCK}) order by due_at limit ${MOST_COUNTED})
       union all
       select next_at from ${tables.s}.schedules where next_at <= ${CLOCK} and jsonb_exists($2::text::jsonb, name)
     ) due`,
    [String(host.clock.aheadMs), rulesOf(host)],
    session,
  );
  return overdue;
}

/** The timers as one host's use cases and tests reach them. */
export class StoredTimers implements TimerStorage {
  constructor(
    private readonly host: Host,
    private readonly tables: Tables,
    private readonly settings: Settings,
    private readonly wakeUps: WakeUps,
  ) {}

  async change(transaction: SqlTransaction, changes: Parameters<TimerStorage["change"]>[1]): Promise<void> {
    const { fn, driver } = this.tables;
    const flat = changes.map(({ source, event, ...change }) => ({ ...event, ...source, ...change }));
    const [changed] = await transaction.query<{ soonest: number | null; mark: string }>(
      `select ${fn("change_timers")}($1::text::json, $2::text::float8) as soonest, ${driver.markSql} as mark`,
      [JSON.stringify(flat), String(this.host.clock.aheadMs)],
    );
    transaction.mark = changed?.mark;
    const soonestMs = changed?.soonest ?? Number.POSITIVE_INFINITY;
    if (soonestMs < SOON_MS + this.settings.pollIntervalMs)
      this.wakeUps.afterCommit(transaction, [{ type: NEW_TIMER }]);
  }

  list(session: SqlSession, source: Parameters<TimerStorage["list"]>[1]): Promise<PendingTimer[]> {
    const { s } = this.tables;
    return this.tables.read(
      `select key, type, ${instantOf("due_at")} as "dueAt", id as "eventId" from ${s}.timers
       where stream = ${streamSql(s, "$1::text", "$2::text", "$3::text")}
         and aggregate_type = $1::text and aggregate_id = $2::text and owner = $4::text
       order by due_at, key collate "C"`,
      [source.aggregateType, source.aggregateId, source.tenant ?? null, source.owner],
      session,
    );
  }

  overdue(session?: SqlSession): ReturnType<TimerStorage["overdue"]> {
    return readOverdue(this.tables, this.host, session);
  }

  async nextDueMs(): Promise<number | undefined> {
    const { s } = this.tables;
    const [next] = await this.tables.read<{ ms: number | null }>(
      `select least(
         (select ${msOf(`min(due_at) - ${CLOCK}`)} from ${s}.timers),
         ${untilTickSql(this.tables, "$2", CLOCK)},
         (select ${msOf("min(due_at) - now()")} from ${s}.deliveries where state = 'retrying' and due_at > now())
       ) as ms`,
      [String(this.host.clock.aheadMs), rulesOf(this.host)],
    );
    return next?.ms ?? undefined;
  }

  /** Retries go by the server's own clock, so their times move back instead. */
  async skipped(ms: number): Promise<void> {
    await this.tables.statement(
      `update ${this.tables.s}.deliveries set failed_at = failed_at - $1::text::float8 * interval '1 ms',
         due_at = due_at - $1::text::float8 * interval '1 ms'
       where state in ('retrying', 'dead')`,
      [String(ms)],
    );
  }
}
