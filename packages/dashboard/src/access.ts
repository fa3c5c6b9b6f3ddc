import { InfrastructureError, type Logger } from "@vicander/core";
import { Refusal } from "@vicander/serving";

type Decision = boolean | "read" | Response;

/**
 * Decides on every request. `true` allows everything, and `"read"` all but replay and discard. A `Response`, such as a
 * redirect to your sign-in page, is sent as it is. Anything else, or a throw, refuses.
 */
export type AuthorizeOperator = (request: Request) => Decision | Promise<Decision>;

/** Rejects with `forbidden` unless `authorize` lets the request in or answers it. */
export async function accessOf(
  authorize: AuthorizeOperator,
  request: Request,
  logger: Logger,
): Promise<"write" | "read" | Response> {
  try {
    const decision = await authorize(request);
    if (decision === true) return "write";
    if (decision === "read") return "read";
    // By shape, because Node adapters replace the global class.
    if (typeof decision === "object" && decision?.status && decision.headers) return decision;
  } catch (error) {
    // An outage is not a verdict on the visitor.
    if (error instanceof InfrastructureError) throw error;
    // Token libraries throw for a bad token, and may quote it.
    logger.warn({ thrown: Object(error).name }, "authorize threw, so the request was refused");
  }
  throw new Refusal(403, "forbidden", "You are not allowed to see this dashboard.");
}
