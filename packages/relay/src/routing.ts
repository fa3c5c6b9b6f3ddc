import type { OutgoingMessage } from "./transport.js";

/** A subject or a routing key. */
export type Route = string | ((message: OutgoingMessage) => string);

export const isRoute = (route: unknown): boolean => typeof route === "string" || typeof route === "function";

export const byType: Route = ({ type }) => type;

export const routeOf = (route: Route, message: OutgoingMessage): string =>
  typeof route === "string" ? route : route(message);

/** Where every message of this type goes, or `null` if the route looks at more than the type. */
export function routeOfType(route: Route, type: string): string | null {
  const get = (_: object, key: PropertyKey) => {
    if (key === "type") return type;
    throw new RangeError("Only the type is known.");
  };
  try {
    // It throws for all that it lacks.
    return routeOf(route, new Proxy({}, { get }) as OutgoingMessage);
  } catch {
    return null;
  }
}
