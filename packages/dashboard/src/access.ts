import { InfrastructureError, type Logger } from "@vicander/core";
import { Refusal } from "@vicander/serving";

export type OperatorAccess =
  boolean | "read" | { readonly tenant: string; readonly readOnly?: boolean | undefined } | Response;

/**
 * Decides on every request. `true` allows everything, and `"read"` all but replay and discard. `{ tenant }` confines
 * the visitor to that tenant's events. A `Response`, such as a redirect to your sign-in page, is sent as it is. Anything
 * else, or a throw, refuses.
 */
export type AuthorizeOperator = (request: Request) => OperatorAccess | Promise<OperatorAccess>;

/** Rejects with `forbidden` unless `authorize` lets the request in or answers it. */
export async function accessOf(
  authorize: AuthorizeOperator,
  request: Request,
  logger: Logger,
): Promise<{ writable: boolean; confinedTo?: string } | Response> {
  try {
    const decision = await authorize(request);
    if (decision === true || decision === "read") return { writable: decision === true };
    const { tenant, readOnly, status, headers } = Object(decision);
    // By shape, because Node adapters replace the global class.
    if (status && headers) return Object(decision);
    if (typeof tenant === "string" && tenant.trim() !== "") return { writable: !readOnly, confinedTo: tenant };
  } catch (error) {
    // An outage is not a verdict on the visitor.
    if (error instanceof InfrastructureError) throw error;
    // Token libraries throw for a bad token, and may quote it.
    logger.warn({ thrown: Object(error).name }, "authorize threw, so the request was refused");
  }
  throw new Refusal(403, "forbidden", "You are not allowed to see this dashboard.");
}
