import type { BareSetup } from "./bare.js";
import type { Setup, System } from "./system.js";
import type { VicanderSetup } from "./vicander.js";

/** A system with its settings, as data that can be sent to another process. */
export type Contender = {
  readonly label: string;
  /** A shop whose calls take this long. */
  readonly slow?: { readonly shopId: string; readonly ms: number };
} & (
  | ({ readonly system: "vicander" } & VicanderSetup)
  | ({ readonly system: "bare" } & BareSetup)
  | ({ readonly system: "pg-boss" | "graphile-worker" | "floor" } & Setup)
);

/** Loads one system alone, so that a process's memory is that system's. */
export async function systemOf({ system }: Contender): Promise<System> {
  switch (system) {
    case "vicander":
      return (await import("./vicander.js")).vicander;
    case "pg-boss":
      return (await import("./pg-boss.js")).pgBoss;
    case "graphile-worker":
      return (await import("./graphile-worker.js")).graphileWorker;
    case "bare":
      return (await import("./bare.js")).bare;
    case "floor":
      return (await import("./floor.js")).floor;
  }
}
