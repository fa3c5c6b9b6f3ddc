import { type EventOrigin, InfrastructureError, type JsonObject, now, type SagaHistoryEntry } from "@vicander/core";
import { type AggregateStorage, FieldSet, type Scope, type Transaction, timerChanges } from "@vicander/core/internal";
import { type Blueprint, hasWork } from "./blueprint.js";
import { instantOf, type When } from "./draft.js";
import { type Copy, type Course, cellsOf, hasEnded, type Instance, NEW_COURSE, queueOf, statusOf } from "./instance.js";

export const EXPIRY_KEY = "~expiry";
const MAX_HISTORY = 200;
const MAX_COPIES = 1000;

type TimerChange = NonNullable<Parameters<Scope["write"]>[3]>[number];

const rowsOf = ({ name, table }: Blueprint, scope: Scope): AggregateStorage =>
  scope.store.aggregates(name, scope.tenantFor(table));

// A saga's handler and its operators always have a transaction.
const transactionOf = (scope: Scope) => scope.transaction as Transaction;

/** One transaction's hold on an instance. It gathers the changes, and `commit` writes them with their timers. */
export class Turn {
  course: Course;
  state: Instance["state"];
  reason: string | null;
  #storedState: JsonObject | null;
  readonly #timers: TimerChange[] = [];
  readonly #source: EventOrigin;

  private constructor(
    readonly blueprint: Blueprint,
    readonly scope: Scope,
    readonly before: Instance,
  ) {
    ({ course: this.course, state: this.state, reason: this.reason, storedState: this.#storedState } = before);
    this.#source = { aggregateType: blueprint.name, aggregateId: before.key };
  }

  /** Waits for whoever has the instance. */
  static async take(blueprint: Blueprint, scope: Scope, key: string): Promise<Turn | undefined> {
    const [found] = await rowsOf(blueprint, scope).lock(transactionOf(scope), key);
    // The table's `restore` made it.
    return found && new Turn(blueprint, scope, found as Instance);
  }

  /** With no instance yet, it inserts one that waits. An early event and a start then take turns on that row. */
  static async takeOrMake(blueprint: Blueprint, scope: Scope, key: string): Promise<Turn> {
    for (;;) {
      const turn = await Turn.take(blueprint, scope, key);
      if (turn) return turn;
      const createdAt = now();
      const cells = { key, createdAt, updatedAt: createdAt, state: null, reason: null, ...cellsOf(NEW_COURSE) };
      await rowsOf(blueprint, scope)
        .save(transactionOf(scope), { identity: key, version: 0, createdAt }, [], cells)
        .catch((error) => {
          if (!(error instanceof InfrastructureError && error.code === "stale_aggregate")) throw error;
        });
    }
  }

  change(changes: Partial<Course>): void {
    this.course = { ...this.course, ...changes };
  }

  note(kind: SagaHistoryEntry["kind"], details: Omit<SagaHistoryEntry, "at" | "kind"> = {}): void {
    this.change({ history: [...this.course.history, { at: now(), kind, ...details }].slice(-MAX_HISTORY) });
  }

  /** Stores only the named fields, each under the name that it has there, so that other releases lose nothing. */
  setState(state: NonNullable<Instance["state"]>, changed: Iterable<string>): void {
    const { fields } = this.blueprint;
    const json = FieldSet.of(fields).encode(state, { stored: true });
    const stored = { ...this.#storedState };
    for (const name of changed) {
      const known = [name, ...(fields[name]?.["~spec"].renamedFrom ?? [])];
      stored[known.find((each) => Object.hasOwn(stored, each)) ?? name] = json[name] ?? null;
    }
    this.state = state;
    this.#storedState = stored;
  }

  /** Keeps the key and the status, by which a second start is known for what it is. */
  forget(): void {
    this.state = null;
    this.#storedState = null;
    this.change({ history: [], origin: null });
    this.note("forgotten");
  }

  hold(copy: Copy, place: "first" | "last" = "last"): void {
    const { copies } = this.course;
    if (copies.length >= MAX_COPIES) {
      throw new InfrastructureError(
        "saga_overloaded",
        `An instance of "${this.blueprint.name}" already holds ${MAX_COPIES} events. Start, retry or dismiss it, or check the step's key.`,
      );
    }
    this.change({ copies: place === "first" ? [copy, ...copies] : [...copies, copy] });
  }

  release(copy: Copy): void {
    this.change({ copies: this.course.copies.filter((other) => other !== copy) });
  }

  /** `null` cancels. */
  setTimeout(name: string, when: When | null): void {
    const others = this.course.timeouts.filter((timeout) => timeout.name !== name);
    if (when) {
      const token = crypto.randomUUID();
      const dueAt = "at" in when ? when.at : instantOf(new Date(Date.parse(now()) + when.afterMs));
      const event = this.blueprint.signals.timeout.create({ name, token }, this.#source);
      this.#timers.push(timerChanges.set(event, { key: name, ...when }));
      this.change({ timeouts: [...others, { name, token, dueAt }] });
    } else if (others.length < this.course.timeouts.length) {
      this.#timers.push({ source: this.#source, key: name });
      this.change({ timeouts: others });
    }
  }

  complete(): void {
    this.#cancelTimeouts();
    this.change({ phase: "completed", compensations: [] });
    this.note("completed");
  }

  abort(reason: string, details: Omit<SagaHistoryEntry, "at" | "kind"> = {}): void {
    this.#cancelTimeouts();
    this.reason = reason;
    this.change({ phase: "compensating", failure: null });
    this.note("aborting", { ...details, name: reason });
    this.compensated(0);
  }

  /** Takes this many compensations off the list, and ends the instance if none is left. */
  compensated(count: number): void {
    const { compensations } = this.course;
    this.change({ compensations: compensations.slice(0, compensations.length - count) });
    if (this.course.compensations.length > 0) return;
    this.change({ phase: "aborted" });
    this.note("aborted");
  }

  /**
   * A turn that leaves work sends a `resume`. One too many does nothing, whereas an earlier one cannot be counted on:
   * what is work depends on the release.
   */
  async commit(): Promise<void> {
    const { blueprint, scope, before } = this;
    const resumes = hasWork(blueprint, this.course);
    const isEmpty = this.course.phase === "waiting" && this.course.copies.length === 0;
    if (this.course === before.course && !resumes && !isEmpty) return;
    this.#setExpiry();
    const { course, reason } = this;
    const cells = { ...cellsOf(course), state: this.#storedState, reason, updatedAt: now() };
    const rows = rowsOf(blueprint, scope);
    // Its own events start a new chain of causes, or a long list of compensations would be taken for a cycle.
    const call = { ...scope.call, context: course.origin?.context ?? scope.call.context, lineage: [] };
    await scope.child(call, (own) =>
      own.write(
        resumes ? [blueprint.signals.resume.create({}, this.#source)] : [],
        null,
        async (transaction, events) => {
          await (isEmpty ? rows.delete(transaction, before, events) : rows.save(transaction, before, events, cells));
        },
        this.#timers,
      ),
    );
    const status = statusOf(course);
    if (isEmpty || (status === before.status && before.course.history.length > 0)) return;
    const ageMs = Date.parse(cells.updatedAt) - Date.parse(before.createdAt);
    const change = { saga: blueprint.name, key: before.key, tenant: before.tenant, status, ageMs };
    transactionOf(scope).afterCommit(() => scope.host.telemetry.emit("saga", change));
  }

  #cancelTimeouts(): void {
    for (const { name } of this.course.timeouts) this.setTimeout(name, null);
  }

  /** Each new early event starts the wait afresh. Retention counts from the end alone. */
  #setExpiry(): void {
    const { blueprint, course, before } = this;
    const awaitsStart = course.phase === "waiting" && !course.failure && queueOf(course).length > 0;
    const isRetained = hasEnded(course) && this.state !== null;
    if (isRetained && hasEnded(before.course)) return;
    if (awaitsStart || isRetained) {
      const token = crypto.randomUUID();
      const afterMs = isRetained ? blueprint.retainMs : blueprint.waitForStartMs;
      const event = blueprint.signals.expire.create({ token }, this.#source);
      this.#timers.push(timerChanges.set(event, { key: EXPIRY_KEY, afterMs }));
      this.change({ expiry: token });
    } else if (course.expiry !== null) {
      this.#timers.push({ source: this.#source, key: EXPIRY_KEY });
      this.change({ expiry: null });
    }
  }
}
