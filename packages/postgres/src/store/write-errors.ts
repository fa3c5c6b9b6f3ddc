import { InfrastructureError } from "@vicander/core";
import { annotate, type StorableAggregate, violationsError } from "@vicander/core/internal";
import type { TableLayout } from "../tables/layout.js";

export const UNIQUE_VIOLATION = "23505";
const LIMIT_EXCEEDED = "54000";

/** Turns the failures that an aggregate's own values cause into business errors, and names the aggregate in all. */
export function writeError(layout: TableLayout, aggregate: StorableAggregate, error: unknown): unknown {
  if (!(error instanceof InfrastructureError)) return error;
  const subject = { entity: layout.definition.name, entityId: aggregate.identity };
  const { sqlState, constraint, table } = error.details;
  const index = layout.indexes.find(({ name }) => name === constraint);
  // An index that is not unique ends with the key.
  const fields = index?.columns.slice(0, index.unique ? undefined : -1).map(({ field }) => field) ?? [];
  const path = fields.length === 1 ? fields : [];

  if (sqlState === UNIQUE_VIOLATION && table === layout.name && layout.definition.kind === "aggregate")
    return layout.definition.errors.alreadyExists(aggregate, fields, constraint);
  if (sqlState === LIMIT_EXCEEDED && error.message.includes("index row")) {
    const message = `${path.length > 0 ? "is" : "An indexed field is"} too long for its index, which holds about 2,700 bytes`;
    return violationsError("validation_failed", [{ code: "invalid_value", message, path, details: {} }], subject);
  }
  return annotate(error, subject);
}
