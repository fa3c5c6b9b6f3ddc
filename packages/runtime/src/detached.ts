import { AsyncLocalStorage } from "node:async_hooks";

/**
 * Starts background work in the asynchronous context of start-up. It inherits nothing from whatever woke it: no
 * transaction, no span, and nothing that a user keeps in an AsyncLocalStorage.
 */
export const detached: <T>(start: () => T) => T = /* @__PURE__ */ AsyncLocalStorage.snapshot();
