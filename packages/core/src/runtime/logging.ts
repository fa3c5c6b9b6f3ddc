import { describeError } from "../errors/error-text.js";
import { BusinessError } from "../errors/errors.js";
import type { Logger } from "./app-events.js";
import type { Telemetry } from "./telemetry.js";

/** Warnings and errors on standard error; with `LOG=1`, everything. */
export function defaultLogger(): Logger {
  const line = (level: string) => (fields: object, message: string) => {
    // As JSON, users' text cannot forge a line or steer the terminal.
    const details = JSON.stringify(fields, (key, value) =>
      key === "err" ? describeError(Reflect.get(fields, "err")) : value,
    );
    console.error(`[vicander] ${level} ${message} ${details}`);
  };
  const verbose = process.env.LOG === "1" ? line : () => () => {};
  return { debug: verbose("debug"), info: verbose("info"), warn: line("warn"), error: line("error") };
}

/** A rejection's message may quote input, so only its codes are logged. */
function failure(error: unknown): object {
  if (error instanceof BusinessError) return { codes: error.violations.map(({ code }) => code) };
  return error === undefined ? {} : { err: error };
}

const rounded = (ms: number) => Math.round(ms * 10) / 10;

export function logAppEvents(telemetry: Telemetry): void {
  const { logger } = telemetry;
  telemetry.on("useCase", ({ kind, name, outcome, durationMs, error }) =>
    logger.info({ [kind]: name, durationMs: rounded(durationMs), ...failure(error) }, `${kind} ${outcome}`),
  );
  telemetry.on("retry", (fields) => logger.debug(fields, "retrying after a conflict"));
  telemetry.on("conflict", (fields) => logger.debug(fields, "conflict"));
  telemetry.on("saved", ({ deleted, ...fields }) => logger.debug(fields, deleted ? "deleted" : "saved"));
  telemetry.on("published", (fields) => logger.debug(fields, "published"));
  telemetry.on("delivery", ({ handler, events, outcome, attempt, durationMs, error }) => {
    const subject = events.length === 1 ? { event: events[0] } : { events: events.length };
    const fields = { handler, ...subject, attempt, durationMs: rounded(durationMs), ...failure(error) };
    logger[outcome === "failed" ? "warn" : "info"](fields, `delivery ${outcome}`);
  });
  telemetry.on("deadLetter", (fields) => logger.error(fields, "dead letter"));
  telemetry.on("rebuild", ({ outcome, error, ...fields }) =>
    logger.info({ ...fields, ...failure(error) }, `rebuild ${outcome}`),
  );
}
