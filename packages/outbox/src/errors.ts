import { InfrastructureError } from "@vicander/core";

export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof InfrastructureError && error.code === code;
