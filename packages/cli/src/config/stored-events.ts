import type { AnyEventType } from "@vicander/core";
import { layoutOf } from "@vicander/postgres/internal";
import { failure } from "../failure.js";
import type { Project } from "./load-config.js";

/** `undefined` for what is no event, handler, projection or bounded context. */
function eventsIn(entry: unknown): readonly AnyEventType[] | undefined {
  const declared = Object(entry);
  if (declared["~upcast"]) return [declared];
  if ("~handler" in declared) return [...declared["~handler"].on, ...(declared["~handler"].publishes ?? [])];
  if (!Array.isArray(declared.publishes) || !Array.isArray(declared.handlers)) return undefined;
  return [...declared.publishes, ...declared.handlers].flatMap((part) => eventsIn(part) ?? []);
}

/** The events that the config lists or leads to, and that the projections among its tables read, by type. */
export function storedEventsOf({ events = [], tables = [] }: Project): Map<string, AnyEventType> {
  const listed = Object.values(events).map(eventsIn);
  const stray = Array.isArray(events) ? listed.indexOf(undefined) : -1;
  if (stray >= 0) {
    const problem = `events[${stray}] is not an event, a handler, a projection or a bounded context`;
    throw failure("invalid_config", `In the config, ${problem}. Spread a module with ...Object.values(module).`);
  }
  const projected = Object.values(tables).flatMap((table) => layoutOf(table)?.events?.() ?? []);
  const byType = new Map<string, AnyEventType>();
  for (const event of [...listed.flatMap((found) => found ?? []), ...projected]) {
    if ((byType.get(event.type) ?? event) !== event) {
      throw failure("invalid_config", `The event "${event.type}" is declared twice. Declare it once, and import it.`);
    }
    byType.set(event.type, event);
  }
  return byType;
}
