import { BusinessError, InfrastructureError } from "@vicander/core";
import type { AggregateDefinition } from "@vicander/core/internal";

/** It names neither tenant, nor the aggregate's id. */
export function wrongTenant(entity: string): InfrastructureError {
  return new InfrastructureError(
    "wrong_tenant",
    `This ${entity} was loaded or saved for another tenant, and nothing was written. Load it in this call, or create a new one.`,
    { entity },
  );
}

/** What every store rejects a write of this aggregate with. */
export function writeErrorsOf(entity: string): AggregateDefinition["errors"] {
  return {
    stale({ identity, version }, actualVersion) {
      const sameVersion = "has been deleted and created again, or changed by another program";
      const other = actualVersion === version ? sameVersion : `is at version ${actualVersion}`;
      const found = actualVersion === null ? "it is not stored" : `the stored one ${other}`;
      return new InfrastructureError(
        "stale_aggregate",
        `This copy of ${entity} is at version ${version}, and ${found}. Load it and try again, or set retryOnConflict on the command.`,
        { entity, entityId: identity, details: { id: identity, expectedVersion: version, actualVersion } },
      );
    },
    alreadyExists({ identity }, fields, constraint) {
      const code = "already_exists";
      const message = `Another ${entity} has the same ${fields.join(" and ") || "unique value"}`;
      const details = fields.length > 0 ? { fields } : { fields, constraint };
      // Violations are shown to callers outside the process, who must not learn the name of an index.
      const violations = [{ code, message, path: fields.length === 1 ? fields : [], details: { fields } }];
      return new BusinessError(code, message, { entity, entityId: identity, details, violations });
    },
  };
}
