import type { SqlSession } from "@vicander/postgres/internal";
import type { Ending } from "@vicander/runtime";
import type { RegisteredHandler } from "../registry/registration.js";
import { versionsKnownTo } from "../registry/stored-handlers.js";
import { enqueue } from "../storage/enqueue.js";
import type { PlacedEvent } from "../storage/event-row.js";
import { declareLimit, passGate, tryGate } from "../storage/locks.js";
import { arrayOf, type Tables } from "../storage/tables.js";
import type { EventReader } from "../storage/tenants.js";
import { Places } from "./places.js";

/** What a pick saw beside the deliveries that it took. */
export interface Report {
  /** It stopped before it had been round every stream. */
  readonly more?: boolean;
  /** The first positions of streams that it had to step over, for `hold`. */
  readonly blocked?: readonly number[];
  /** The same, where the first was claimed and rolled back. */
  readonly abandoned?: readonly number[];
  readonly nextDueMs?: number | null;
  /** The handler has yet to be given its history. */
  readonly backfill?: boolean;
  /** Where it left off. */
  readonly tenant?: string | null;
  readonly stream?: string | null;
}

/** New deliveries, retries, or retries that were running in two crashes. */
export type Source = "pending" | "retrying" | "suspects";

export interface Leased {
  readonly event: PlacedEvent;
  /** Counted from 1. */
  readonly attempt: number;
  readonly bytes: number;
}

export interface LeaseEnding extends Ending {
  readonly position: number;
  readonly token: string;
  /** Holds only if the lease has run out. */
  readonly crashed?: true;
}

/** A worker times its own deliveries out. The server, or another worker, steps in this much later, for one that is frozen. */
export const STALL_GRACE_MS = 1000;

type Rows = { json: string }[];

/** The statement that claims a batch. */
export interface Claim {
  readonly places: Places;
  readonly text: string;
  readonly parameters: readonly string[];
}

/** Takes the last row off, and notes where the next pick starts. */
function takeReport(rows: Rows, places: Places): Report {
  const report: Report = JSON.parse(rows.pop()?.json ?? "{}");
  if (typeof report.tenant === "string" && report.stream) places.moveTo(report.tenant, report.stream);
  return report;
}

/** One handler's side of the tables. The functions in `schema/functions` say what each call does. */
export class Queue {
  readonly #tables: Tables;
  readonly #id: number;
  readonly #readEvents: EventReader;
  readonly #maxPerTenant: number | null;
  readonly #ordered: boolean;
  readonly #knows: string;
  readonly #limits: string;
  readonly #claim: string;
  readonly #leasePlaces = new Places();

  constructor(tables: Tables, { id, definition, readEvents }: RegisteredHandler, timeoutMs: number) {
    this.#tables = tables;
    this.#id = id;
    this.#readEvents = readEvents;
    this.#maxPerTenant = definition.rateLimit?.by === "tenant" ? definition.rateLimit.max : null;
    this.#ordered = definition.ordered ?? true;
    this.#knows = JSON.stringify(versionsKnownTo(definition));
    const limitMs = Math.min(timeoutMs + STALL_GRACE_MS, 2 ** 31 - 1);
    this.#limits = `${tables.stallLimit(limitMs)}, ${declareLimit(tables, limitMs)}`;
    // An embedded database dies with its worker, so the claim must reach its log for the next start to find it abandoned.
    const logged =
      tables.driver.kind === "pglite" ? "where pg_logical_emit_message(false, '', '', true) is not null" : "";
    this.#claim = `with found as materialized (
        select * from ${this.#pick("$2::text::integer")}
        where (select ${tryGate(tables, id)} and num_nulls(${this.#limits}) = 0)
      )
      select ${tables.fn("claim")}(${id}, picked) as json from found union all select report::text from found ${logged}`;
  }

  /** `lookAhead` is for a caller that could start another claim, if it knew that there is more. */
  claimFrom(places: Places, limit: number, lookAhead: boolean): Claim {
    return { places, text: this.#claim, parameters: this.#pickParameters(places, limit, lookAhead) };
  }

  async claim(
    transaction: SqlSession,
    { places, text, parameters }: Claim,
  ): Promise<{ events: PlacedEvent[]; report: Report }> {
    const rows = await transaction.query<Rows[0]>(text, parameters);
    const report = takeReport(rows, places);
    const events = await this.#readEvents(
      rows.map(({ json }) => JSON.parse(json)),
      transaction,
    );
    return { report, events: events.sort((left, right) => left.position - right.position) };
  }

  /** Claims these deliveries of a claim that was rolled back. It gives none if another worker has touched one. */
  async claimAgain(transaction: SqlSession, events: readonly PlacedEvent[]): Promise<boolean> {
    const { fn } = this.#tables;
    await this.enter(transaction);
    const [claimed] = await transaction.query<{ count: number }>(
      `select count(*)::integer from ${fn("claim")}(${this.#id}, ${fn("pick_again")}(${this.#id}, $1::text::bigint[]))`,
      [arrayOf(events.map(({ position }) => position))],
    );
    return claimed?.count === events.length;
  }

  /** Undoes the claim of these events alone. */
  async putBack(transaction: SqlSession, events: readonly PlacedEvent[]): Promise<void> {
    const rows = `${this.#tables.s}.domain_events e where position = any ($1::text::bigint[])`;
    const positions = arrayOf(events.map(({ position }) => position));
    await transaction.query(enqueue(this.#tables, this.#id, rows), [positions], { prepare: false });
  }

  async lease(
    { source, count, token, ms }: { source: Source; count: number; token: string; ms: number },
    transaction?: SqlSession,
  ): Promise<{ leased: Leased[]; report: Report }> {
    const { fn } = this.#tables;
    const [pick, parameters] =
      source === "pending"
        ? [this.#pick("1"), this.#pickParameters(this.#leasePlaces, count, false)]
        : [
            `${fn("pick_due")}(${this.#id}, $1::text::jsonb, $2::text::integer, ${source === "suspects"}, ${this.#maxPerTenant})`,
            [this.#knows, String(count)],
          ];
    const rows = await this.#run<Rows[0]>(
      `with found as materialized (select * from ${pick})
       select ${fn("lease")}(picked, ${this.#ordered}, $${parameters.length + 1}::text::uuid, ${ms}) as json from found
       union all select report::text from found`,
      [...parameters, token],
      transaction,
    );
    const report = takeReport(rows, this.#leasePlaces);
    const leased: Leased[] = [];
    for (const { json } of rows) {
      const [attempts, row] = JSON.parse(json);
      for (const event of await this.#readEvents([row], transaction))
        leased.push({ event, attempt: attempts + 1, bytes: json.length });
    }
    return { report, leased: leased.sort((left, right) => left.event.position - right.event.position) };
  }

  /** Resolves with whether it changed anything. */
  async hold(blocked: readonly number[], abandoned: readonly number[]): Promise<boolean> {
    const text = `select ${this.#tables.fn("hold")}(${this.#id}, ${this.#ordered}, $1::text::bigint[], $2::text::bigint[]) as changed`;
    return (await this.#run<{ changed: boolean }>(text, [arrayOf(blocked), arrayOf(abandoned)]))[0]?.changed === true;
  }

  /** Begins the transaction of a delivery that was chosen beforehand. */
  async enter(transaction: SqlSession): Promise<void> {
    await transaction.query(`select ${passGate(this.#tables, this.#id)} as gate, ${this.#limits}`);
  }

  /** Resolves with the positions whose lease still held. */
  settle(endings: readonly LeaseEnding[], transaction?: SqlSession): Promise<number[]> {
    return this.#settle(endings, "", [], transaction);
  }

  /** Records how a claim ended after it was rolled back, unless another worker has dealt with the event since. */
  async settleClaim(ending: LeaseEnding): Promise<boolean> {
    const { fn } = this.#tables;
    const leased = `from ${fn("lease")}(${fn("pick_again")}(${this.#id}, $3::text::bigint[]), ${this.#ordered}, $4::text::uuid, 0)`;
    return (await this.#settle([ending], leased, [arrayOf([ending.position]), ending.token])).length > 0;
  }

  async #settle(endings: readonly LeaseEnding[], from: string, parameters: string[], transaction?: SqlSession) {
    const { fn, server } = this.#tables;
    // Another encoding may lack a character of an error's text, and the failure must be recorded all the same.
    const storable = endings.map((ending) =>
      server.utf8 || !ending.error ? ending : { ...ending, error: ending.error.replace(/[^\t-~]/gu, "?") },
    );
    const inState = (...states: Ending["state"][]) =>
      JSON.stringify(storable.filter(({ state }) => states.includes(state)).sort((a, b) => a.position - b.position));
    const [settled] = await this.#run<Rows[0]>(
      `select to_json(${fn("finish")}(${this.#id}, $1::text::jsonb) || ${fn("fail")}(${this.#id}, $2::text::jsonb))::text as json ${from}`,
      [inState("handled", "rejected"), inState("retrying", "dead"), ...parameters],
      transaction,
    );
    const positions: number[] = JSON.parse(settled?.json ?? "[]");
    return positions;
  }

  #pick(depth: string): string {
    return `${this.#tables.fn("pick")}(${this.#id}, $1::text::jsonb, ${this.#ordered}, $2::text::integer, ${depth},
      $3::text, $4::text::jsonb, $5::text::boolean, ${this.#maxPerTenant})`;
  }

  #pickParameters(places: Places, limit: number, lookAhead: boolean): string[] {
    return [this.#knows, String(limit), ...places.parameters, String(lookAhead)];
  }

  #run<Row>(text: string, parameters: readonly string[], transaction?: SqlSession): Promise<Row[]> {
    return transaction ? transaction.query(text, parameters) : this.#tables.statement(text, parameters);
  }
}
