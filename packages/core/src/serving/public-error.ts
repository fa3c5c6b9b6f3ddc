import { BusinessError, InfrastructureError } from "../errors/errors.js";
import { toJson } from "../fields/to-json.js";
import type { Json } from "../values/json.js";

/** A request turned away before it reached a use case. */
export class Refusal extends BusinessError {
  constructor(
    readonly status: number,
    code: string,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(code, message);
  }
}

/** All that a caller outside the process may learn of an error. */
export interface PublicError {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  readonly entity?: string;
  readonly entityId?: string;
  readonly violations: readonly { code: string; message: string; path: readonly (string | number)[]; details?: Json }[];
}

const BUSINESS_STATUS = new Map([
  ["not_found", 404],
  ["already_exists", 409],
]);

function publicDetails(details: object): { details?: Json } {
  try {
    return Object.keys(details).length > 0 ? { details: toJson(details, { sensitive: "omit" }) } : {};
  } catch {
    // Details with no JSON form, such as a cycle, must not cost the caller the refusal itself.
    return {};
  }
}

/** A status of 500 or more means that the cause was withheld, and should be logged. */
export function publicError(error: unknown): PublicError {
  if (error instanceof BusinessError) {
    const { code, message, entity, entityId } = error;
    const violations = error.violations.map(({ code, message, path, details }) => ({
      code,
      message,
      path,
      ...publicDetails(details),
    }));
    const status = error instanceof Refusal ? error.status : (BUSINESS_STATUS.get(code) ?? 422);
    return { status, code, message, ...(entity && { entity }), ...(entityId && { entityId }), violations };
  }
  if (error instanceof InfrastructureError && error.code === "stale_aggregate") {
    const { code, entity } = error;
    const message = "It was created, changed or deleted by another request. Read it again before you retry.";
    return { status: 409, code, message, ...(entity && { entity }), violations: [] };
  }
  if (error instanceof InfrastructureError && error.code === "transaction_conflict") {
    return { status: 409, code: error.code, message: "It clashed with another request. Try again.", violations: [] };
  }
  return error instanceof InfrastructureError && error.code === "database_unavailable"
    ? { status: 503, code: "unavailable", message: "The service is unavailable. Try again shortly.", violations: [] }
    : { status: 500, code: "internal_error", message: "The operation failed.", violations: [] };
}
