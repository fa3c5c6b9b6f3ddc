import { AsyncLocalStorage } from "node:async_hooks";
import { InfrastructureError } from "@vicander/core";

/** Runs work one piece at a time, in the order given. Statements and nested transactions both wait in one of these. */
export class Line {
  #unfinished = 0;
  #last: Promise<void> | undefined;
  readonly #finish = () => void this.#unfinished--;

  /** Settles when the work given so far has; `undefined` if it all has. */
  get busy(): Promise<void> | undefined {
    return this.#unfinished > 0 ? this.#last : undefined;
  }

  take<T>(work: () => Promise<T>): Promise<T> {
    const { busy } = this;
    this.#unfinished++;
    const result = busy ? busy.then(work) : work();
    this.#last = result.then(this.#finish, this.#finish);
    return result;
  }
}

/** Says that the running code holds `resource`, so that asking for it again can be told from waiting for it. */
interface Hold {
  readonly resource: object;
  readonly outer: Hold | undefined;
  open: boolean;
}

const holds = new AsyncLocalStorage<Hold>();
const lines = new WeakMap<object, Line>();

export function holdOn(resource: object): object | undefined {
  let hold = holds.getStore();
  while (hold && !(hold.open && hold.resource === resource)) hold = hold.outer;
  return hold;
}

export async function holding<T>(resource: object, work: () => Promise<T>): Promise<T> {
  let outer = holds.getStore();
  // A loop that starts each transaction from the last would otherwise keep them all alive.
  while (outer && !outer.open) outer = outer.outer;
  const hold: Hold = { resource, outer, open: true };
  try {
    return await holds.run(hold, work);
  } finally {
    hold.open = false;
  }
}

/** Runs callers one at a time. Calls made during a turn take turns among themselves, inside it. */
export function inTurn<T>(resource: object, work: () => Promise<T>): Promise<T> {
  const owner = holdOn(resource) ?? resource;
  const line = lines.get(owner) ?? new Line();
  lines.set(owner, line);
  return line.take(() => holding(resource, work));
}

/** For a client with one connection, which the code that holds it would wait for without end. */
export function refuseIfHeld(client: object): void {
  if (!holdOn(client)) return;
  throw new InfrastructureError(
    "nested_run",
    "The database has one connection, and this code runs inside the transaction that holds it. Use that transaction in place of `db`: in a use case, through `uses`; in a transaction of your own, through app.within(tx).",
  );
}
