import type { StoredEvent } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import type { RegisteredHandler } from "./registry/registration.js";
import { type EventRow, eventJson } from "./storage/event-row.js";
import { shutOut } from "./storage/locks.js";
import { type Tables, textsIn } from "./storage/tables.js";
import type { EventReader } from "./storage/tenants.js";
import { dropWork } from "./storage/work.js";

/** Positions, both ends included. */
type Range = readonly [first: number, last: number];

const MAX_PAGE_BYTES = 8 * 2 ** 20;
const END = Number.MAX_SAFE_INTEGER;

const rangesIn = (parameter: string) =>
  `(select (r ->> 0)::bigint as first, (r ->> 1)::bigint as last from jsonb_array_elements(${parameter}::text::jsonb) r)`;

/** Both lists are sorted, and each of `parts` lies within one of `whole`. */
function subtract(whole: readonly Range[], parts: readonly Range[]): Range[] {
  const left: Range[] = [];
  let index = 0;
  for (let [first, last] of whole) {
    for (let part = parts[index]; part && part[1] <= last; part = parts[++index]) {
      if (part[0] > first) left.push([first, part[0] - 1]);
      first = part[1] + 1;
    }
    if (first <= last) left.push([first, last]);
  }
  return left;
}

/** Cuts ranges into groups of `size` positions. With LIMIT instead, the server sorts all that is left for each page. */
function* pagesOf(ranges: readonly Range[], size: number): Generator<Range[]> {
  let page: Range[] = [];
  let room = size;
  for (let [first, last] of ranges) {
    while (first <= last) {
      const taken = Math.min(room, last - first + 1);
      page.push([first, first + taken - 1]);
      first += taken;
      room -= taken;
      if (room > 0) continue;
      yield page;
      page = [];
      room = size;
    }
  }
  if (page.length > 0) yield page;
}

/**
 * Reads a handler's events exactly once each while writers go on, holding no transaction open. It remembers the gaps
 * between the positions it has seen, since an event that commits late can only appear in one.
 */
export class History {
  readonly #tables: Tables;
  readonly #id: number;
  readonly #readEvents: EventReader;
  readonly #types: string;
  #unread: readonly Range[] = [[0, END]];

  constructor(tables: Tables, { id, definition, readEvents }: RegisteredHandler) {
    this.#tables = tables;
    this.#id = id;
    this.#readEvents = readEvents;
    this.#types = JSON.stringify(definition.on.map(({ type }) => type));
  }

  /** How many events a pass would read now. */
  async count(session: SqlSession): Promise<number> {
    const [found] = await this.#tables.report<{ count: number }>(
      `select coalesce(sum((select count(*) ${this.#wantedInRange})), 0) as count from ${rangesIn("$1")} r`,
      [JSON.stringify(this.#unread), this.#types],
      session,
    );
    return found?.count ?? 0;
  }

  /** How many events of the handler's types have ever been pruned. */
  async pruned(session: SqlSession): Promise<number> {
    const [found] = await this.#tables.read<{ count: number }>(
      `select coalesce(sum(count), 0) as count from ${this.#tables.s}.pruned_events where type = any (${textsIn("$1")})`,
      [this.#types],
      session,
    );
    return found?.count ?? 0;
  }

  /** One pass over what has committed and is unread, but for what an operator discarded. It counts only if it ends. */
  async *unread(session: SqlSession, batchSize: number): AsyncGenerator<StoredEvent[]> {
    const committed = await this.#committed(session);
    for (const page of pagesOf(committed, batchSize)) {
      for (const part of await this.#withinBytes(session, page)) yield await this.#read(session, part);
    }
    this.#unread = subtract(this.#unread, committed);
  }

  /** Waits for the handler's deliveries in flight, and keeps others out until the transaction ends. */
  exclude(transaction: SqlSession): Promise<void> {
    return shutOut(this.#tables, transaction, this.#id);
  }

  /** After `exclude` and a last pass: drops the handler's work on everything read. The rest is delivered as usual. */
  async handOver(transaction: SqlSession): Promise<void> {
    const { s } = this.#tables;
    await transaction.query(`update ${s}.handlers set backfill_through = null where id = $1::text::integer`, [
      String(this.#id),
    ]);
    const wasRead = `position not in (
      select e.position from ${rangesIn("$1")} r,
        lateral (select position from ${s}.domain_events where position between r.first and r.last offset 0) e
    ) and type = any (${textsIn("$2")})`;
    await dropWork(this.#tables, transaction, this.#id, wasRead, [JSON.stringify(this.#unread), this.#types]);
  }

  get #wantedInRange(): string {
    const { s } = this.#tables;
    return `from ${s}.domain_events e
      where e.position between r.first and r.last and e.type = any (${textsIn("$2")}) and e.position not in (
        select position from ${s}.outcomes where state = 'discarded' and handler_id = ${this.#id}
      )`;
  }

  /** The unbroken runs of unread positions that exist, all on one snapshot, so that each aggregate's are a prefix. */
  async #committed(session: SqlSession): Promise<Range[]> {
    const runs = await this.#tables.report<{ first: number; last: number }>(
      `select run.* from ${rangesIn("$1")} r, lateral (
         select min(position) as first, max(position) as last from (
           select position, position - row_number() over (order by position) as run
           from ${this.#tables.s}.domain_events where position between r.first and r.last
         ) numbered group by run
       ) run order by run.first`,
      [JSON.stringify(this.#unread)],
      session,
    );
    return runs.map(({ first, last }) => [first, last]);
  }

  /** Cuts a page wherever its events add up to too much, and leaves out one that has none. */
  async #withinBytes(session: SqlSession, page: readonly Range[]): Promise<Range[][]> {
    const parts = await this.#tables.report<{ first: number; last: number }>(
      `select min(position) as first, max(position) as last from (
         select position, div(sum(bytes) over (order by position), ${MAX_PAGE_BYTES}) as part from ${rangesIn("$1")} r,
           lateral (select position, octet_length(payload::text) as bytes ${this.#wantedInRange} offset 0) e
       ) sized group by part order by part`,
      [JSON.stringify(page), this.#types],
      session,
    );
    return parts.map(({ first, last }) =>
      page.flatMap(([from, to]): Range[] =>
        to < first || from > last ? [] : [[Math.max(from, first), Math.min(to, last)]],
      ),
    );
  }

  async #read(session: SqlSession, ranges: readonly Range[]) {
    const rows = await this.#tables.report<{ event: EventRow }>(
      `select ${eventJson("e")} as event
       from ${rangesIn("$1")} r, lateral (select * ${this.#wantedInRange} offset 0) e order by e.position`,
      [JSON.stringify(ranges), this.#types],
      session,
    );
    return this.#readEvents(
      rows.map(({ event }) => event),
      session,
    );
  }
}
