import { BusinessError } from "@vicander/core";
import type { Host } from "@vicander/core/internal";
import type { UseCaseDefinition } from "./use-case.js";

const COMMON_CODES = [
  ...(["validation_failed", "precondition_failed", "identity_changed"] as const),
  ...(["required", "invalid_type", "invalid_value", "unknown_field"] as const),
  ...(["not_found", "item_not_found", "already_exists"] as const),
  ...(["unauthenticated", "forbidden", "no_tenant", "invalid_context"] as const),
  ...(["invalid_filter", "invalid_order", "invalid_page", "invalid_cursor"] as const),
  ...(["invalid_idempotency_key", "idempotency_key_reused", "idempotency_unsupported", "result_erased"] as const),
];

/** The business codes that any use case may fail with, undeclared. Later releases may add to them. */
export type CommonCode = (typeof COMMON_CODES)[number];

/** All the codes of a use case that declares its own. */
export const withCommonCodes = (declared: readonly string[]): string[] => [...new Set([...declared, ...COMMON_CODES])];

/** The error goes on as it is, since a caller is better off with a code that it does not know than with none. */
export function noteUndeclared(
  { logger }: Host["telemetry"],
  { kind, name, codes }: UseCaseDefinition,
  error: unknown,
): void {
  if (!codes || !(error instanceof BusinessError)) return;
  const undeclared = [...new Set([error, ...error.violations].map(({ code }) => code))].filter(
    (code) => !codes.includes(code),
  );
  if (undeclared.length > 0) logger.warn({ [kind]: name, codes: undeclared }, "undeclared error");
}
