import { setTimeout as pause } from "node:timers/promises";
import type { SqlSession } from "../driver/driver.js";
import { ONCE } from "./steps/step.js";

interface Holder {
  readonly transaction: string;
  /** `null` for a prepared transaction. */
  readonly pid: number | null;
  readonly tables: string;
  /** Whether the statement mentions one of them. */
  readonly mentioned: boolean;
  /** PostgreSQL hides it from other roles. */
  readonly ageMs: number | null;
  readonly about: string;
}

// Asked after the wait, since a migration may have only one connection. A query's text is left out: it may hold values.
const HOLDERS = String.raw`
select virtualtransaction as transaction, l.pid, string_agg(distinct relname::text, ', ') as tables,
  bool_or(lower(relname) = any(regexp_split_to_array(lower($1::text), '\W+')) or strpos($1::text, '"' || relname || '"') > 0)
    as mentioned,
  extract(epoch from clock_timestamp() - xact_start)::float8 * 1000 as "ageMs",
  concat_ws(', ', 'user ' || usename, 'application ' || nullif(application_name, ''), state) as about
from pg_locks l join pg_class c on c.oid = relation left join pg_stat_activity a on a.pid = l.pid
where granted and database = (select oid from pg_database where datname = current_database())
  and l.pid is distinct from pg_backend_pid() and relkind in ('r', 'p', 'v', 'm') and relnamespace <> 'pg_catalog'::regnamespace
group by virtualtransaction, l.pid, xact_start, usename, application_name, state
order by xact_start`;

const MOST_NAMED = 3;
const LONGEST_PAUSE_MS = 10_000;

function describe({ pid, tables, ageMs, about }: Holder): string {
  const facts = [about, ageMs === null ? "" : `open for ${Math.round(ageMs / 1000)} s`].filter(Boolean).join(", ");
  return `${pid === null ? "a prepared transaction" : `process ${pid} (${facts})`}, which has a lock on ${tables}`;
}

/** The attempts of one transaction to get its locks. */
export class LockWait {
  readonly #started = performance.now();
  #attempts = 0;
  #seen: readonly Holder[] = [];

  constructor(
    private readonly timeoutMs: number,
    private readonly limitMs: number,
  ) {}

  get expired(): boolean {
    return this.#left <= 0;
  }

  /** The transactions that have held locks all through an attempt: on the statement's own tables, if any have. */
  async blockers(session: SqlSession, sql: string): Promise<{ pids: number[]; text: string }> {
    const holders = await session.query<Holder>(HOLDERS, [sql], ONCE);
    const lasting = holders.filter(({ ageMs, transaction }) =>
      ageMs === null ? this.#seen.some((earlier) => earlier.transaction === transaction) : ageMs >= this.timeoutMs,
    );
    this.#seen = holders;
    const mentioned = lasting.filter((holder) => holder.mentioned);
    const named = (mentioned.length > 0 ? mentioned : lasting).slice(0, MOST_NAMED);
    return {
      pids: named.flatMap(({ pid }) => pid ?? []),
      text: named.map(describe).join("; ") || "another transaction",
    };
  }

  /** Lets the work that queued behind the attempt through, for longer each time. */
  pause(): Promise<void> {
    return pause(Math.max(0, Math.min(this.timeoutMs * 2 ** this.#attempts++, LONGEST_PAUSE_MS, this.#left)));
  }

  get #left(): number {
    return this.limitMs - this.timeoutMs - (performance.now() - this.#started);
  }
}
