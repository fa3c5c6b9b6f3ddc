import type { DeliveryEngine, Host } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import type { Settings } from "./config.js";
import type { WakeUps } from "./publishing/wake-ups.js";
import type { Registration } from "./registry/registration.js";
import type { Tables } from "./storage/tables.js";

/** What the background work of one node is given. */
export interface Parts {
  readonly node: Pick<DeliveryEngine, "status" | "timers">;
  readonly host: Host<Database>;
  readonly tables: Tables;
  readonly settings: Settings;
  readonly registration: Registration;
  readonly wakeUps: WakeUps;
}
