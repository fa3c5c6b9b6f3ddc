import { VicanderError } from "@vicander/application";
import type { HandlerName } from "../app/handlers.js";
import { openApp } from "../app/open-app.js";
import { obey, ownSetup, tell } from "./messages.js";

const nameOf = (eventId: string, attempt: number) => `${eventId}/${attempt}`;

let hold: { handler: HandlerName; after: number } | undefined;
let release: (() => void) | undefined;

await using opened = openApp(ownSetup(), (handler, eventId, attempt) => {
  if (hold?.handler !== handler || hold.after-- > 0) return undefined;
  hold = undefined;
  tell({ kind: "holding", attempt: nameOf(eventId, attempt) });
  return new Promise((resolve) => {
    release = resolve;
  });
});

opened.outbox.on("delivery", ({ handler, events, attempt, error }) => {
  if (handler !== "non-transactional" || !(error instanceof VicanderError) || error.code !== "worker_lost") return;
  for (const { id } of events) tell({ kind: "expired", attempt: nameOf(id, attempt) });
});

await opened.app.start();
await obey((order) => {
  hold = order.kind === "hold" ? order : undefined;
  release?.();
});
