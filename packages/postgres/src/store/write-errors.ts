import { BusinessError, InfrastructureError } from "@vicander/core";
import { annotate, type StorableAggregate, violationsError } from "@vicander/core/internal";
import type { TableLayout } from "../tables/layout.js";

const UNIQUE_VIOLATION = "23505";
const LIMIT_EXCEEDED = "54000";

export function staleAggregate(
  { definition: { name } }: TableLayout,
  { identity, version }: StorableAggregate,
  actualVersion: number | null,
): InfrastructureError {
  const found = actualVersion === null ? "it is not stored" : `the stored one is at version ${actualVersion}`;
  return new InfrastructureError(
    "stale_aggregate",
    `This copy of ${name} is at version ${version}, and ${found}. Load it and try again, or set retryOnConflict on the command.`,
    { entity: name, entityId: identity, details: { id: identity, expectedVersion: version, actualVersion } },
  );
}

/** Turns the failures that an aggregate's own values cause into business errors, and names the aggregate in all. */
export function writeError(layout: TableLayout, { identity }: StorableAggregate, error: unknown): unknown {
  if (!(error instanceof InfrastructureError)) return error;
  const subject = { entity: layout.definition.name, entityId: identity };
  const { sqlState, constraint, table } = error.details;
  const fields = layout.indexes.find(({ name }) => name === constraint)?.columns.map(({ field }) => field) ?? [];
  const path = fields.length === 1 ? fields : [];

  if (sqlState === UNIQUE_VIOLATION && table === layout.name) {
    const message = `Another ${subject.entity} has the same ${fields.join(" and ") || "unique value"}`;
    // An index of the user's own has no fields that we know of.
    const details = fields.length > 0 ? { fields } : { fields, constraint };
    const violations = [{ code: "already_exists", message, path, details }];
    return new BusinessError("already_exists", message, { ...subject, details, violations });
  }
  if (sqlState === LIMIT_EXCEEDED && error.message.includes("index row")) {
    const message = `${path.length > 0 ? "is" : "An indexed field is"} too long for its index, which holds about 2,700 bytes`;
    return violationsError("validation_failed", [{ code: "invalid_value", message, path, details: {} }], subject);
  }
  return annotate(error, subject);
}
