import { InfrastructureError, type VicanderError } from "@vicander/core";

export function unanswered(ms: number | undefined): InfrastructureError {
  const message = `The database did not answer${ms === undefined ? "" : ` within ${ms} ms`}. Check the network, and the server's load.`;
  return new InfrastructureError("database_unavailable", message);
}

export function connectionLost(): InfrastructureError {
  return new InfrastructureError("database_unavailable", "The connection to the database was lost. Try again.");
}

export function readOnlyServer(cause?: unknown): InfrastructureError {
  return new InfrastructureError(
    "database_unavailable",
    "The database is read-only, as a standby is. If this lasts, point its address at the primary.",
    { details: { sqlState: "25006" }, cause },
  );
}

export function overloaded(reason: string): InfrastructureError {
  return new InfrastructureError("overloaded", `${reason}. Try again later, or give the pool more connections.`);
}

export function outerDatabase(ms: number): InfrastructureError {
  return new InfrastructureError(
    "nested_run",
    `The outer \`db\` was used inside a transaction, and no second connection came free within ${ms} ms. Use that transaction in its place, through \`uses\`.`,
  );
}

export function commitLost(cause: VicanderError, commitUnknown: boolean): InfrastructureError {
  const message = commitUnknown
    ? "The connection was lost before the commit was confirmed, so the work may or may not be stored. Check before repeating it, or use an idempotency key."
    : "The connection was lost before the commit, and nothing was stored. Try again.";
  const details = { ...cause.details, ...(commitUnknown && { commitUnknown }) };
  return new InfrastructureError("database_unavailable", message, { details, cause });
}
