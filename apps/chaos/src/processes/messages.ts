import type { HandlerName } from "../app/handlers.js";
import type { Setup } from "../app/open-app.js";

/** From the run to one of its processes. */
export type Order =
  /** Write until this many events are committed in all. */
  | { kind: "write"; total: number }
  /** Let `after` deliveries of the handler pass, and stop midway through the next. */
  | { kind: "hold"; handler: HandlerName; after: number }
  | { kind: "release" }
  | { kind: "stop" };

/** From a process to the run. */
export type Notice =
  | { kind: "ready" }
  | { kind: "holding"; attempt: string }
  /** This worker found that another's lease had run out. */
  | { kind: "expired"; attempt: string }
  /** An inbox was given a message that it already had. */
  | { kind: "repeat" }
  /** A command resolved, having taken the counter through `from` to `to`. */
  | { kind: "acknowledged"; counter: string; from: number; to: number };

export const ownSetup = <T = Setup>(): T => JSON.parse(process.argv[2] ?? "");

export function tell(notice: Notice): void {
  // The callback takes the error of a channel that has closed.
  process.send?.(notice, undefined, undefined, () => {});
}

/** Resolves at the order to stop. The process must then end by itself, which shows that nothing was left running. */
export function obey(listener: (order: Order) => void): Promise<void> {
  process.once("disconnect", () => process.exit(1));
  tell({ kind: "ready" });
  return new Promise((resolve) => {
    process.on("message", (order: Order) => {
      listener(order);
      if (order.kind !== "stop") return;
      process.channel?.unref();
      resolve();
    });
  });
}
