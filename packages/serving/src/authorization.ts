import type { CallContext, Logger } from "@vicander/core";
import { InfrastructureError } from "@vicander/core";
import { Refusal } from "./refusal.js";

/** What a caller asks to do. */
export interface AccessRequest {
  readonly kind: "command" | "query" | "resource";
  /** The name that callers see, such as `add_item`, or a resource's URI scheme. */
  readonly name: string;
  /** What was listed. Compare it, as in `use === AddItem`, for a rule that survives a change of name. */
  readonly use: object;
  /** The checked input, exactly as the use case will get it. */
  readonly input: Readonly<Record<string, unknown>>;
  readonly context: CallContext;
}

/** Only `true` lets the call go ahead. Throwing refuses it. */
export type Authorize = (request: AccessRequest) => boolean | Promise<boolean>;

/** Rejects unless `authorize` is absent or says yes. */
export async function checkAccess(
  authorize: Authorize | undefined,
  request: AccessRequest,
  logger: Logger,
): Promise<void> {
  if (authorize === undefined) return;
  try {
    if ((await authorize(request)) === true) return;
  } catch (error) {
    // An outage is not a verdict on the caller, who should try again.
    if (error instanceof InfrastructureError) throw error;
    logger.error({ err: error, [request.kind]: request.name }, "authorize threw, so the call was refused");
  }
  throw new Refusal(403, "forbidden", `You are not allowed to use ${request.name} in this way.`);
}
