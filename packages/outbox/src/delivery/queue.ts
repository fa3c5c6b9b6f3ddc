import type { SqlSession } from "@vicander/postgres/internal";
import type { RegisteredHandler } from "../registry/registration.js";
import { versionsKnownTo } from "../registry/stored-handlers.js";
import { type EventRow, eventOfRow, type PlacedEvent } from "../storage/event-row.js";
import { declareLimit, passGate } from "../storage/locks.js";
import { arrayOf, partitionOf, type Tables } from "../storage/tables.js";

export interface ClaimRequest {
  /** In the order to try them. */
  readonly partitions: readonly number[];
  /** The most events to take, by partition. */
  readonly limits: readonly number[];
  readonly worker: string;
  /** A bit for each partition in which this worker has outlived a claim. */
  readonly proven: number;
}

export interface Claim {
  readonly partition?: number;
  /** In order. There are some if there is a `partition`. */
  readonly events: readonly PlacedEvent[];
  /** Other partitions have work too. */
  readonly more?: boolean;
  /** It did some housekeeping instead. */
  readonly again?: boolean;
  /** The partition in which it left this worker's mark. */
  readonly marked?: number;
  readonly leasable?: boolean;
  readonly backfill?: boolean;
}

export interface Leases {
  readonly leased: readonly [attempts: number, event: EventRow][];
  /** Rows moved between the tables, so there may be more to take. */
  readonly moved?: boolean;
  /** A partition with work to tidy was locked. */
  readonly busy?: boolean | null;
  readonly nextDueMs?: number | null;
  readonly backfill?: boolean;
}

export interface Ending {
  readonly position: number;
  /** `released` spends no attempt. */
  readonly outcome: "ok" | "rejected" | "retry" | "dead" | "released";
  readonly token?: string;
  readonly error?: string;
  readonly waitMs?: number;
  /** Holds only if the lease has run out. */
  readonly crashed?: boolean;
}

const BACKFILL_POSITIONS = 20_000;
/** A worker times its own deliveries out. The server, or another worker, steps in this much later, for one that is frozen. */
export const STALL_GRACE_MS = 1000;

/** One handler's side of the tables. The schema's functions say what each call does. */
export class Queue {
  readonly #tables: Tables;
  readonly #id: number;
  readonly #handler: readonly [id: string, knows: string, ordered: string];
  readonly #stallLimit: string;
  readonly #claim: string;

  constructor(tables: Tables, { id, definition }: RegisteredHandler, timeoutMs: number) {
    this.#tables = tables;
    this.#id = id;
    this.#handler = [String(id), JSON.stringify(versionsKnownTo(definition)), String(definition.ordered ?? true)];
    const limitMs = Math.min(timeoutMs + STALL_GRACE_MS, 2 ** 31 - 1);
    this.#stallLimit = `${tables.stallLimit(limitMs)}, ${declareLimit(tables, limitMs)}`;
    this.#claim = `select json from ${tables.s}.claim($1::text::integer, $2::text::jsonb, $3::text::boolean,
      $4::text::integer[], $5::text::integer[], $6::text::uuid, $7::text::integer) claimed (json)
      where (select num_nulls(${this.#stallLimit}) = 0)`;
  }

  async claim(transaction: SqlSession, { partitions, limits, worker, proven }: ClaimRequest): Promise<Claim> {
    const parameters = [...this.#handler, arrayOf(partitions), arrayOf(limits), worker, String(proven)];
    const rows = await transaction.query<{ json: string }>(this.#claim, parameters);
    const events = rows.slice(0, -1).map(({ json }) => eventOfRow(JSON.parse(json)));
    return { ...parsed<object>(rows.slice(-1)), events: events.sort((left, right) => left.position - right.position) };
  }

  /** Undoes the claim of these events alone. */
  async putBack(transaction: SqlSession, positions: readonly number[]): Promise<void> {
    const { s } = this.#tables;
    await transaction.query(
      `insert into ${s}.pending (handler_id, partition, position, stream)
       select ${this.#id}, ${partitionOf("stream")}, position, stream from ${s}.domain_events
       where position = any ($1::text::bigint[])`,
      [arrayOf(positions)],
      { prepare: false },
    );
  }

  async settleClaim(partition: number, ending: Ending): Promise<boolean> {
    const [id, , ordered] = this.#handler;
    const text = `select ${this.#tables.s}.settle_claim($1::text::integer, $2::text::integer, $3::text::boolean,
      $4::text::jsonb)::text as json`;
    return parsed(await this.#tables.statement(text, [id, String(partition), ordered, JSON.stringify(ending)]));
  }

  async lease(request: {
    admit: boolean;
    suspects: boolean;
    count: number;
    token: string;
    ms: number;
  }): Promise<Leases> {
    const { admit, suspects, count, token, ms } = request;
    const text = `select ${this.#tables.s}.lease($1::text::integer, $2::text::jsonb, $3::text::boolean,
      $4::text::boolean, $5::text::boolean, $6::text::integer, $7::text::uuid, $8::text::integer)::text as json`;
    return parsed(
      await this.#tables.statement(text, [...this.#handler, ...[admit, suspects, count, token, ms].map(String)]),
    );
  }

  /** Begins the transaction of a leased delivery. */
  async enter(transaction: SqlSession): Promise<void> {
    await transaction.query(`select ${passGate(this.#tables, this.#id)} as gate, ${this.#stallLimit}`);
  }

  /** Resolves with the positions whose lease still held. */
  async settle(endings: readonly Ending[], transaction?: SqlSession): Promise<number[]> {
    const text = `select to_json(${this.#tables.s}.settle($1::text::integer, $2::text::jsonb))::text as json`;
    const parameters = [String(this.#id), JSON.stringify(endings)];
    return parsed(await (transaction ? transaction.query(text, parameters) : this.#tables.statement(text, parameters)));
  }

  /** Queues the next stretch of history for a handler that starts from the beginning. */
  async backfill(): Promise<void> {
    const { s } = this.#tables;
    await this.#tables.transaction((transaction) =>
      transaction.script(`
        with locked as (
          select backfill_after, backfill_through from ${s}.handlers
          where id = ${this.#id} and backfill_through is not null for no key update
        ), stretch as (
          select backfill_after as after, least(backfill_through,
            (select min(position) from ${s}.domain_events where position > backfill_after) + ${BACKFILL_POSITIONS}) as through
          from locked
        ), queued as (
          insert into ${s}.pending (handler_id, partition, position, stream)
          select ${this.#id}, ${partitionOf("e.stream")}, e.position, e.stream
          from stretch, ${s}.subscriptions u, lateral (
            select position, stream from ${s}.domain_events
            where type = u.type and position > greatest(after, u.since) and position <= through offset 0
          ) e
          where u.handler_id = ${this.#id}
          on conflict do nothing
        )
        update ${s}.handlers set backfill_after = through, backfill_through = nullif(backfill_through, through)
        from stretch where id = ${this.#id}`),
    );
  }
}

function parsed<T>(rows: readonly unknown[]): T {
  return JSON.parse(Reflect.get(Object(rows[0]), "json"));
}
