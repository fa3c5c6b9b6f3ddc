import { clip, definitionError } from "@vicander/core/internal";
import { Endpoint, Refusal } from "@vicander/serving";

export const OPENAPI_PATH = "/openapi.json";

/** `api`, `/api` and `/api/` all give `/api`; the root gives the empty string. */
export function normaliseBasePath(basePath: string): string {
  if (!/^[\w.~/-]*$/.test(basePath)) {
    throw definitionError(`httpApi(): basePath must be a path such as "/api", not ${JSON.stringify(basePath)}.`);
  }
  return `/${basePath}`.replace(/\/+/g, "/").replace(/\/$/, "");
}

/** Below the base path. */
export function pathOf({ name, use }: Endpoint): string {
  return `/${use.kind === "command" ? "commands" : "queries"}/${name}`;
}

const lastName = (path: string): string => Endpoint.nameOf(path.split("/").findLast(Boolean) ?? "");

/** It suggests the route of that name, which finds a wrong prefix, a doubled slash and another letter case. */
export function unknownRoute(path: string, basePath: string, known: readonly string[]): Refusal {
  // Whoever may see this may also read the OpenAPI document, which lists the routes.
  const meant = known.find((route) => lastName(route) === lastName(path));
  const advice = meant ? `Did you mean "${meant}"?` : `The routes are listed in ${basePath}${OPENAPI_PATH}.`;
  return new Refusal(404, "unknown_route", `There is no route ${clip(path, 200)}. ${advice}`);
}

export function checkMethod({ method }: Request, allowed: readonly string[]): void {
  if (allowed.includes(method)) return;
  const allow = allowed.join(", ");
  throw new Refusal(405, "method_not_allowed", `This route takes only ${allow}.`, { allow });
}
