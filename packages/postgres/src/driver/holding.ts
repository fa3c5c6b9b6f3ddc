import { AsyncLocalStorage } from "node:async_hooks";
import { InfrastructureError } from "@vicander/core";
import { ignore } from "./connection.js";

/** Says that the running code holds `resource`, so that asking for it again can be told from waiting for it. */
interface Hold {
  readonly resource: object;
  readonly outer: Hold | undefined;
  open: boolean;
}

const holds = new AsyncLocalStorage<Hold | undefined>();
const lastInLine = new WeakMap<object, Promise<void>>();

function holdOn(resource: object): Hold | undefined {
  let hold = holds.getStore();
  while (hold && !(hold.open && hold.resource === resource)) hold = hold.outer;
  return hold;
}

export function isHeld(resource: object): boolean {
  return holdOn(resource) !== undefined;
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
  const line = holdOn(resource) ?? resource;
  const result = (lastInLine.get(line) ?? Promise.resolve()).then(() => holding(resource, work));
  lastInLine.set(line, result.then(ignore, ignore));
  return result;
}

/** For a client with one connection, which the code that holds it would wait for without end. */
export function refuseIfHeld(client: object): void {
  if (!holdOn(client)) return;
  throw new InfrastructureError(
    "nested_run",
    "The database has one connection, and this code runs inside the transaction that holds it. Use that transaction in place of `db`: in a use case, through `uses`; in a transaction of your own, through app.within(tx).",
  );
}
