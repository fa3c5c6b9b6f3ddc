import { createHash } from "node:crypto";
import { BusinessError } from "@vicander/core";
import type { UseCaseDefinition, Work } from "../use-case.js";
import { fingerprint } from "./fingerprint.js";
import { restoreResult, storeResult } from "./stored-result.js";

/** Makes a command's work claim its key and store its result, both in the command's own transaction. */
export function oncePerKey(
  useCase: UseCaseDefinition,
  { key, given, input }: { key: string; given: unknown; input: object },
  work: Work,
): Work {
  const inputHash = fingerprint(key, useCase.input, input, given);
  const keyHash = createHash("sha256").update(key).digest("base64url");
  return async (scope) => {
    const { transaction, store, call } = scope;
    if (!transaction) {
      throw new BusinessError(
        "idempotency_unsupported",
        `The command "${useCase.name}" runs without a transaction, so it cannot honour an idempotency key. Call it without one`,
      );
    }
    const { tenant = "", actor = "" } = call.context;
    // Its hash is stored, so this text can never change.
    const claim = { command: useCase.name, id: JSON.stringify([useCase.name, tenant, actor, keyHash]) };
    const first = await store.idempotency.claim(transaction, claim, inputHash);
    if (first?.inputHash === inputHash) return restoreResult(useCase, store, first.result);
    if (first) {
      throw new BusinessError(
        "idempotency_key_reused",
        "This idempotency key was used with other input. Use a new key for a new request",
      );
    }
    // In a scope of its own, which waits for any step that the command left running, and fails if that write does.
    const result = await scope.child(call, work);
    const stored = storeResult(useCase, store, result);
    await scope.read(() => store.idempotency.complete(transaction, claim, stored));
    return result;
  };
}
