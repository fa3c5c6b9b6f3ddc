import { BusinessError, InfrastructureError, type Uses } from "@vicander/core";
import type { Scope } from "@vicander/core/internal";
import type { UseCaseDefinition, Work } from "./use-case.js";
import { CallInScope } from "./work.js";

/** Thrown to roll a savepoint back after work that went well. */
class Undo {
  constructor(readonly result: unknown) {}
}

function reachesPort(uses: Uses): boolean {
  return Object.values(uses).some(({ "~binding": used }) => used.port !== undefined || reachesPort(used.uses ?? {}));
}

/**
 * A read-only scope refuses saves, commands and events, but cannot see an adapter's own SQL. So with a port in reach, the
 * work gets a savepoint that is always rolled back, or a read-only transaction if the call has none.
 */
async function withoutWriting(scope: Scope, uses: Uses, work: Work): Promise<unknown> {
  const hasPort = reachesPort(uses);
  if (scope.readOnly && (!hasPort || scope.transaction?.joined === false)) return work(scope);
  if (!hasPort) return scope.nest({ transaction: false, readOnly: true }, work);
  // Adapters are made first, so that what their factories set up in the transaction outlasts the savepoint.
  if (scope.transaction) await scope.using(uses, () => {});
  try {
    return await scope.nest({ transaction: true, readOnly: true }, async (inner) => {
      throw new Undo(await work(inner));
    });
  } catch (thrown) {
    if (thrown instanceof Undo) return thrown.result;
    throw thrown;
  }
}

/** Rejects unless the use case has no `authorize`, or it says yes. What it throws is the call's error. */
export async function checkAllowed(
  { kind, name, uses, authorize }: UseCaseDefinition,
  input: object,
  scope: Scope,
  replay: boolean,
): Promise<void> {
  if (!authorize) return;
  const verdict = await withoutWriting(scope, uses, async (reading) =>
    reading.using(uses, (bound) => authorize(input, bound, Object.assign(new CallInScope(reading), { replay }))),
  ).catch((error) => {
    if (!(error instanceof InfrastructureError && error.code === "read_only")) throw error;
    const message = `The ${kind} "${name}" cannot write, lock, publish or run a command in authorize. Do that in a command's execute.`;
    throw new InfrastructureError("read_only", message, { cause: error });
  });
  if (verdict !== true) throw new BusinessError("forbidden", "You are not allowed to do this.");
}
