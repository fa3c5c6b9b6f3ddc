import type { CallContext } from "@vicander/application";

/** Of a caller who names none. The migration that brought workspaces put what was already stored here. */
export const DEFAULT_WORKSPACE = "default";

/**
 * Believes two headers, which is why the app stays on loopback. A real one would verify a token here, as
 * docs/recipes/jwt.md shows. A blank `X-User` is refused with 401.
 */
export function callerOf({ headers }: Request): CallContext {
  const user = headers.get("x-user");
  return {
    tenant: headers.get("x-workspace") || DEFAULT_WORKSPACE,
    ...(user !== null && { actor: user.toLowerCase() }),
  };
}
