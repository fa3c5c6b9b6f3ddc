import type { Fields } from "@vicander/core";
import type { Scope } from "@vicander/core/internal";
import { type Around, type AroundCall, runAround } from "./around.js";
import { checkAllowed } from "./authorizing.js";
import type { Guard, UseCase, Work } from "./use-case.js";
import { CallInScope, withoutSecrets } from "./work.js";

const unguarded: Guard = (work) => work;

/** As for an adapter, row security confines it to the caller's tenant. */
function handleOf({ host, transaction, call, store }: Scope): unknown {
  const session = transaction ?? host.transactor.direct;
  const { tenant } = call.context;
  return (tenant && store.rowSecurity?.handleFor(session, tenant)) || session.handle;
}

/** What one call from outside must pass: the app's wrappers, and then its use case's `authorize`. */
export function guardOf<Tx>(
  around: readonly Around<Tx>[],
  use: UseCase<Fields, unknown, string>,
  input: AroundCall["input"],
): Guard {
  const { kind, name, "~definition": useCase } = use;
  if (around.length === 0 && !useCase.authorize) return unguarded;
  return (work, replay) => async (scope) => {
    const allowed: Work = async (inner) => {
      await checkAllowed(useCase, input, inner, replay);
      return work(inner);
    };
    try {
      if (around.length === 0) return await allowed(scope);
      // A scope does not carry the type of its app's transactions.
      const tx = handleOf(scope) as Tx;
      const call = Object.freeze(Object.assign(new CallInScope(scope), { kind, name, use, input, replay, tx }));
      // A command gets a scope of its own, so that `next` also waits for, and fails with, a write that it left running.
      return await runAround(around, call, () => (scope.readOnly ? allowed(scope) : scope.child(scope.call, allowed)));
    } catch (error) {
      throw withoutSecrets(useCase, input, error);
    }
  };
}
