import { BusinessError, InfrastructureError, type Json } from "@vicander/core";
import { FieldSet } from "@vicander/core/internal";

interface Shown {
  readonly code: string;
  readonly message: string;
  readonly entity?: string;
  readonly entityId?: string;
  readonly violations: readonly { code: string; message: string; path: readonly (string | number)[]; details?: Json }[];
}

const BUSINESS_STATUS = new Map([
  ["unauthenticated", 401],
  ["forbidden", 403],
  // Not 401: the credentials were accepted, and sending them again would change nothing.
  ["no_tenant", 403],
  ["not_found", 404],
  ["already_exists", 409],
  ["wrong_saga_status", 409],
]);

const UNKNOWN = "The outcome is unknown: it may or may not have been carried out.";

function publicDetails(details: object): { details?: Json } {
  try {
    return Object.keys(details).length > 0
      ? { details: FieldSet.encodeUndeclared(details, { sensitive: "omit" }) }
      : {};
  } catch {
    // Details with no JSON form, such as a cycle, must not cost the caller the refusal itself.
    return {};
  }
}

function shownOf({ code, message, entity, entityId, violations }: BusinessError): Shown {
  const shown = violations.map(({ code, message, path, details }) => ({
    code,
    message,
    path,
    ...publicDetails(details),
  }));
  return { code, message, ...(entity && { entity }), ...(entityId && { entityId }), violations: shown };
}

/** The answer to a request that was turned away or has failed. */
export class Refusal extends BusinessError {
  constructor(
    readonly status: number,
    code: string,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
    /** All that a caller outside the process may learn. */
    readonly shown: Shown = { code, message, violations: [{ code, message, path: [] }] },
  ) {
    super(code, message);
  }

  static unauthenticated(): Refusal {
    return Refusal.of(new BusinessError("unauthenticated", "Valid credentials are required."));
  }

  /** For anything thrown. A status of 500 or more means that the cause was withheld, and should be logged. */
  static of(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof BusinessError) {
      const status = BUSINESS_STATUS.get(error.code) ?? 422;
      const headers = status === 401 ? { "www-authenticate": "Bearer" } : {};
      return new Refusal(status, error.code, error.message, headers, shownOf(error));
    }
    const failure = error instanceof InfrastructureError ? error : undefined;
    if (failure?.details.commitUnknown) {
      const { keyed } = failure.details;
      const advice = keyed
        ? "Send it again with the same idempotency key."
        : "Check before you repeat it: only an idempotency key makes that safe.";
      // Clients repeat a 503 by themselves, which only a key makes safe.
      return reworded(keyed ? 503 : 500, { code: "outcome_unknown", message: `${UNKNOWN} ${advice}` });
    }
    switch (failure?.code) {
      case "stale_aggregate":
        return reworded(409, {
          code: failure.code,
          message: "It was created, changed or deleted by another request. Read it again before you retry.",
          ...(failure.entity && { entity: failure.entity }),
        });
      case "transaction_conflict":
        return reworded(409, { code: failure.code, message: "It clashed with another request. Try again." });
      case "database_unavailable":
      case "unavailable":
        return reworded(503, { code: "unavailable", message: "The service is unavailable. Try again shortly." });
      case "overloaded":
        return reworded(503, { code: failure.code, message: "The service is too busy. Try again shortly." });
      case "call_timeout":
        return reworded(503, { code: failure.code, message: "It took too long, and nothing was changed." });
      default:
        return reworded(500, { code: "internal_error", message: "The operation failed." });
    }
  }
}

function reworded(status: number, shown: Omit<Shown, "violations">): Refusal {
  return new Refusal(status, shown.code, shown.message, {}, { ...shown, violations: [] });
}
