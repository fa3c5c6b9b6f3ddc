import { VicanderError } from "@vicander/core";

export const hasCode = (error: unknown, ...codes: string[]): error is VicanderError =>
  error instanceof VicanderError && codes.includes(error.code);
