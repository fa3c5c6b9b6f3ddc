import { AsyncLocalStorage } from "node:async_hooks";
import type { Scope } from "./scope.js";

// Read only to refuse a mistake, to log and to mask. Dependencies get their transaction from their scope, never from here.
export const ambient: AsyncLocalStorage<Scope | undefined> = new AsyncLocalStorage();

export function runningScope(): Scope | undefined {
  return ambient.getStore();
}

/** For starting background work, which must not look like part of the command that happened to start it. */
export function outsideScope<T>(start: () => T): T {
  return ambient.run(undefined, start);
}
