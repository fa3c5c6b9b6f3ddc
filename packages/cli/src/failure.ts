import { InfrastructureError, VicanderError } from "@vicander/core";
import { describeError } from "@vicander/core/internal";

/** An error whose message says what to do next. */
export function failure(code: string, message: string, cause?: unknown): InfrastructureError {
  return new InfrastructureError(code, message, cause === undefined ? {} : { cause });
}

export interface Explanation {
  readonly code: string;
  readonly message: string;
}

export function explain(error: unknown): Explanation {
  if (!(error instanceof VicanderError)) {
    return { code: "unexpected", message: `${describeError(error)}\nRun again with --stack to see where it happened.` };
  }
  const { code, message } = error;
  if (code !== "database_unavailable" || error.details.folder) return { code, message };
  return {
    code,
    message: `${message}\nCheck that PostgreSQL is running, and the address used by the config's open().`,
  };
}
