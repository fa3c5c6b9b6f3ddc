import type { CallContext } from "../events/domain-event.js";
import type { Json } from "../values/json.js";
import { type Authorize, checkAccess } from "./authorization.js";
import type { Endpoint, ServedApp } from "./endpoints.js";
import { outputJson, type Sensitive } from "./use-case-json.js";

export interface OutsideCall {
  /** The input in its JSON form. */
  readonly json: unknown;
  /** Accept a number, boolean, array or object that was sent as a string. */
  readonly coerce: boolean;
  /** What becomes of the result's sensitive fields. */
  readonly sensitive: Sensitive;
  readonly authorize: Authorize | undefined;
  readonly context: CallContext;
  readonly signal: AbortSignal;
  readonly idempotencyKey: string | undefined;
}

/** JSON in, JSON out. */
export async function callEndpoint(app: ServedApp, endpoint: Endpoint, call: OutsideCall): Promise<Json> {
  const { name, use } = endpoint;
  const { context, signal, idempotencyKey } = call;
  const { logger } = app["~host"].telemetry;
  // Listing the use case has checked its needs, and its own fields read the input.
  const result = await app.run(use as never, call.json as never, {
    "~read": { mode: "json", coerce: call.coerce },
    // After reading, so that another spelling of a value cannot slip past a rule about it.
    "~admit": (input) => checkAccess(call.authorize, { kind: use.kind, name, use, input, context }, logger),
    context,
    signal,
    idempotencyKey,
  });
  return outputJson(endpoint, result, call.sensitive);
}
