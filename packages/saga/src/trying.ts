import { BusinessError, InfrastructureError, now } from "@vicander/core";
import { asResult, type Call, describeError } from "@vicander/core/internal";
import type { Turn } from "./turn.js";
import type { StepCall } from "./typing.js";

/** The outbox gives a saga this many more attempts than its steps get. They serve to record that it is stuck. */
export const SPARE_ATTEMPTS = 5;

/** The outbox may let these off without spending an attempt. */
const PASSING = ["retry_later", "database_unavailable", "stale_aggregate", "transaction_conflict"];

/** A business error, or a failure that has had its last retry. */
export interface Setback {
  readonly refused: boolean;
  readonly code: string;
  readonly error: string;
}

export type UserCode = (uses: Record<string, unknown>, call: StepCall) => unknown;

/** Runs a step, a compensation or `onLate` under a savepoint. It rethrows a failure that has retries left. */
export async function tryOut(
  { blueprint, scope, before }: Turn,
  attempt: number,
  call: Call,
  run: UserCode,
): Promise<Setback | undefined> {
  const { uses, maxRetries, retryOn } = blueprint;
  if (attempt > maxRetries + 1) {
    const error = "Its last attempt timed out, crashed its process or lost to other writers. The log has the cause.";
    return { refused: false, code: "attempts_exhausted", error };
  }
  const stepCall = { attempt, signal: scope.signal, context: call.context, now: now() };
  const work = () =>
    scope.child(call, async (own) => asResult(await own.using(uses, (bound) => run(bound, stepCall))).unwrap());
  try {
    await scope.transaction?.savepoint(work);
    return undefined;
  } catch (thrown) {
    scope.signal.throwIfAborted();
    const refused = thrown instanceof BusinessError && !retryOn.some((listed) => thrown.has(listed));
    const code = thrown instanceof BusinessError || thrown instanceof InfrastructureError ? thrown.code : "error";
    if (!refused && (attempt <= maxRetries || PASSING.includes(code))) throw thrown;
    // The delivery succeeds, so nothing else logs this failure with its cause and its stack.
    const subject = { saga: blueprint.name, key: before.key, attempt };
    if (!refused) scope.host.telemetry.logger.warn({ ...subject, err: thrown }, "saga step failed");
    return { refused, code, error: describeError(thrown) };
  }
}
