import type { Limits } from "../driver.js";

/** `ahead` is for work that cannot wait behind calls, and cannot use a spare connection either. */
export type Claim = NonNullable<Limits["share"]> | "ahead";
/** The right to one connection: of the pool, or a spare one outside it. */
export type Seat = Claim | "spare";
type Waiter = (seat: Seat) => void;

/** For this long after a call, deliveries leave one connection for the next. */
const CALLS_EXPECTED_MS = 60_000;

/** First in, first out, and a waiter that gives up leaves in constant time. */
class Queue extends Set<Waiter> {
  // A set's iterator sees later additions unless it has reached the end. A new one would pass over every deleted entry.
  readonly #cursor = this.values();

  shift(): Waiter | undefined {
    const waiter = this.size > 0 ? this.#cursor.next().value : undefined;
    if (waiter) this.delete(waiter);
    return waiter;
  }
}

/**
 * Decides whose turn it is to have a connection. Upkeep goes first, and overflows to spare connections. When calls and
 * deliveries both wait, the one that holds fewer connections gets the next, so that each comes to have half.
 */
export class Admission {
  readonly #waiting = { upkeep: new Queue(), ahead: new Queue(), calls: new Queue(), deliveries: new Queue() };
  readonly #seated = { upkeep: 0, ahead: 0, calls: 0, deliveries: 0, spare: 0 };
  #free: number;
  #lastCallAt = Number.NEGATIVE_INFINITY;
  #deliveryWentLast = false;

  constructor(
    private readonly size: number,
    private readonly spares: number,
    /** Whether the pool would give a connection at once, since other code may use it too. */
    private readonly hasRoom: () => boolean,
  ) {
    this.#free = size;
  }

  waiting(claim: Claim): number {
    return this.#waiting[claim].size;
  }

  get hasWaiters(): boolean {
    return Object.values(this.#waiting).some(({ size }) => size > 0);
  }

  enter(claim: Claim): Seat | undefined {
    return this.waiting(claim) === 0 ? this.#seat(claim) : undefined;
  }

  /** Returns the function that gives up waiting. */
  wait(claim: Claim, waiter: Waiter): () => void {
    this.#waiting[claim].add(waiter);
    return () => this.#waiting[claim].delete(waiter);
  }

  leave(seat: Seat): void {
    this.#seated[seat]--;
    if (seat !== "spare") this.#free++;
    const { calls, deliveries } = this.#seated;
    const callsFirst = calls === deliveries ? this.#deliveryWentLast : calls < deliveries;
    this.#admit("upkeep");
    this.#admit("ahead");
    this.#admit(callsFirst ? "calls" : "deliveries");
    this.#admit(callsFirst ? "deliveries" : "calls");
  }

  #admit(claim: Claim): void {
    while (this.waiting(claim) > 0) {
      const seat = this.#seat(claim);
      if (!seat) return;
      this.#waiting[claim].shift()?.(seat);
    }
  }

  #seat(claim: Claim): Seat | undefined {
    const seated = this.#seated;
    if (claim === "upkeep" && this.spares > 0 && !(this.#free > 0 && this.hasRoom())) {
      if (seated.spare === this.spares) return undefined;
      seated.spare++;
      return "spare";
    }
    if (this.#free === 0 || (claim === "deliveries" && this.#lastIsKept())) return undefined;
    if (claim === "calls") this.#lastCallAt = performance.now();
    if (claim === "calls" || claim === "deliveries") this.#deliveryWentLast = claim === "deliveries";
    this.#free--;
    seated[claim]++;
    return claim;
  }

  /** A connection cannot be taken back, so slow handlers that had them all would keep a call waiting. */
  #lastIsKept(): boolean {
    const wantsLast = this.size > 2 && this.#seated.deliveries === this.size - 1;
    return wantsLast && performance.now() - this.#lastCallAt < CALLS_EXPECTED_MS;
  }
}
