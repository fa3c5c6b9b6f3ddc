import { createHash } from "node:crypto";
import { BusinessError } from "@vicander/core";
import type { Call } from "@vicander/core/internal";
import type { Guard, UseCaseDefinition, Work } from "../use-case.js";
import { Fingerprint, type Request } from "./fingerprint.js";
import { Holdings } from "./holdings.js";
import { ERASED_RESULT, hashesIn, restoreResult, storeResult } from "./stored-result.js";
import { KEY_IN_USE } from "./waiting.js";

/**
 * Makes a command's work claim its key and store its result, both in the command's own transaction. It resolves with
 * `KEY_IN_USE` while another transaction has the key. `id` is the same for the calls that share one.
 */
export function oncePerKey(
  useCase: UseCaseDefinition,
  call: Call,
  request: Request,
  work: Work,
  guard: Guard,
): { id: string; work: Work } {
  const fingerprint = new Fingerprint(useCase.input, request);
  const keyHash = createHash("sha256").update(request.key).digest("base64url");
  const { tenant = "", actor = "" } = call.context;
  // Its hash is stored, so this text can never change.
  const idFor = (owner: string) => JSON.stringify([useCase.name, owner, actor, keyHash]);
  const id = idFor(tenant);
  const claim = { command: useCase.name, id, idWithoutTenant: idFor(""), tenant: call.context.tenant };
  const once: Work = async (scope) => {
    const { transaction, store } = scope;
    if (!transaction) {
      throw new BusinessError(
        "idempotency_unsupported",
        `The command "${useCase.name}" runs without a transaction, so it cannot honour an idempotency key. Call it without one`,
      );
    }
    const first = await store.idempotency.claim(transaction, claim, fingerprint.inputHash);
    if (first === "inUse") return KEY_IN_USE;
    if (first) {
      const erased = first.result === ERASED_RESULT;
      const replay = erased || fingerprint.matches(first.inputHash, hashesIn(first.result));
      const answer = async () => {
        if (erased) {
          throw new BusinessError(
            "result_erased",
            "A request with this idempotency key has already run, and its result has since been erased",
          );
        }
        if (replay) return restoreResult(useCase, store, first.result);
        throw new BusinessError(
          "idempotency_key_reused",
          "This idempotency key was used with other input. Use a new key for a new request",
        );
      };
      return guard(answer, replay)(scope);
    }
    const holdings = new Holdings(store);
    // In a scope of its own, which waits for any step that the command left running, and fails if that write does.
    const result = await scope.child({ ...scope.call, store: holdings.store }, guard(work, false));
    const stored = storeResult(useCase, store, result, fingerprint.hashes);
    await scope.read(() => store.idempotency.complete(transaction, claim, stored, holdings.list()));
    return result;
  };
  return { id, work: once };
}
