import { InfrastructureError, type Logger } from "@vicander/core";
import { Refusal } from "@vicander/serving";

export type OperatorAccess =
  boolean | "read" | { readonly tenant: string; readonly readOnly?: boolean | undefined } | Response;

/**
 * Decides on every request. `true` allows everything, and `"read"` every page but no action. `{ tenant }` confines
 * the visitor to that tenant's events. A `Response`, such as a redirect to your sign-in page, is sent as it is. Anything
 * else, or a throw, refuses.
 */
export type AuthorizeOperator = (request: Request) => OperatorAccess | Promise<OperatorAccess>;

/** Names who is behind a request that `authorize` has let in. */
type NameOperator = (request: Request) => string | undefined | Promise<string | undefined>;

const refusal = () => new Refusal(403, "forbidden", "You are not allowed to see this dashboard.");

async function refusingOnThrow<T>(option: string, logger: Logger, ask: () => T | Promise<T>): Promise<T> {
  try {
    return await ask();
  } catch (error) {
    // An outage is not a verdict on the visitor.
    if (error instanceof InfrastructureError) throw error;
    // Token libraries throw for a bad token, and may quote it.
    logger.warn({ thrown: Object(error).name }, `${option} threw, so the request was refused`);
    throw refusal();
  }
}

/** Rejects with `forbidden` unless `authorize` lets the request in or answers it. */
export async function accessOf(
  authorize: AuthorizeOperator,
  request: Request,
  logger: Logger,
): Promise<{ writable: boolean; confinedTo?: string } | Response> {
  const decision = await refusingOnThrow("authorize", logger, () => authorize(request));
  if (decision === true || decision === "read") return { writable: decision === true };
  const { tenant, readOnly, status, headers } = Object(decision);
  // By shape, because Node adapters replace the global class.
  if (status && headers) return Object(decision);
  if (typeof tenant === "string" && tenant.trim() !== "") return { writable: !readOnly, confinedTo: tenant };
  throw refusal();
}

export async function actorOf(name: NameOperator | undefined, request: Request, logger: Logger): Promise<string> {
  const given = await refusingOnThrow("actor", logger, () => name?.(request));
  return String(given ?? "").trim() || "dashboard";
}
