import { type AppEvents, BusinessError, type Logger, VicanderError } from "@vicander/core";
import { definitionError, describeError, type Host, Observer } from "@vicander/core/internal";

const LEVELS = ["debug", "info", "warn", "error"] as const;
const FRAMES = 5;

function errorFields(error: unknown): object {
  if (!(error instanceof Error)) return { err: describeError(error) };
  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  const at = String(error.stack)
    .match(/(?<=^ {4}at ).*/gm)
    ?.slice(0, FRAMES);
  return { err: describeError(error), cause, at };
}

/** Warnings and errors on standard error; with `LOG=1`, everything. */
function defaultLogger(): Logger {
  const line = (level: string) => (fields: object, message: string) => {
    const details = JSON.stringify("err" in fields ? { ...fields, ...errorFields(fields.err) } : fields);
    // Users' text must not forge a line or steer the terminal, and JSON lets some control characters through.
    const text = `${message} ${details}`.replace(
      /[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu,
      (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    console.error(`[vicander] ${level} ${text}`);
  };
  const verbose = process.env.LOG === "1" ? line : () => () => {};
  return { debug: verbose("debug"), info: verbose("info"), warn: line("warn"), error: line("error") };
}

/** Refuses what is no logger, and returns one that masks `err` and never throws, or committed work would look failed. */
export function safeLogger(logger: Logger = defaultLogger()): Logger {
  const missing = LEVELS.find((level) => typeof logger?.[level] !== "function");
  if (missing) throw definitionError(`The logger has no ${missing}(). It needs ${LEVELS.join(", ")}, as pino has.`);
  // It takes the message first, and writes an error as `{}`.
  const isWinston = Array.isArray(Reflect.get(logger, "transports"));
  let warned = false;
  const guarded = (level: keyof Logger) => (fields: object, message: string) => {
    try {
      const safe = "err" in fields ? { ...fields, err: Observer.loggable(fields.err) } : fields;
      if (!isWinston) logger[level](safe, message);
      else
        Reflect.apply(logger[level], logger, [message, "err" in safe ? { ...safe, ...errorFields(safe.err) } : safe]);
    } catch (error) {
      if (!warned) process.emitWarning(`Vicander's logger threw, so lines are being lost. ${describeError(error)}`);
      warned = true;
    }
  };
  return { debug: guarded("debug"), info: guarded("info"), warn: guarded("warn"), error: guarded("error") };
}

/** What may be said of any error. Its message may quote input. */
export function errorType(error: unknown): string {
  return error instanceof VicanderError ? error.code : error instanceof Error ? error.name : "_OTHER";
}

function codesOf({ outcome, error }: Pick<AppEvents["useCase"], "outcome" | "error">): object {
  if (outcome === "ok") return {};
  return { codes: error instanceof BusinessError ? error.violations.map(({ code }) => code) : [errorType(error)] };
}

const rounded = (ms: number) => Math.round(ms * 10) / 10;

/** An error that reaches a caller is the caller's to log, so only its codes appear here, and not as a warning. */
export function logAppEvents(telemetry: Host["telemetry"]): void {
  const { logger } = telemetry;
  telemetry.on("useCase", (run) => {
    const { kind, name, correlationId, outcome, durationMs } = run;
    logger.info(
      { [kind]: name, correlationId, durationMs: rounded(durationMs), ...codesOf(run) },
      `${kind} ${outcome}`,
    );
  });
  telemetry.on("retry", (fields) => logger.debug(fields, "retrying after a conflict"));
  telemetry.on("conflict", (fields) => logger.debug(fields, "conflict"));
  telemetry.on("saved", ({ deleted, ...fields }) => logger.debug(fields, deleted ? "deleted" : "saved"));
  telemetry.on("published", (fields) => logger.debug(fields, "published"));
  telemetry.on("fired", (fields) => logger.debug(fields, "timers fired"));
  telemetry.on("delivery", (delivery) => {
    const { handler, mode, events, outcome, attempt, durationMs, error } = delivery;
    const subject = events.length === 1 ? { event: events[0] } : { events: events.length };
    const failed = outcome === "failed" && mode !== "sync";
    // A `sync` handler's error reaches the caller, whose to log it is.
    const level = outcome !== "ok" && mode !== "sync" ? "warn" : "info";
    const why = failed ? { err: error } : codesOf(delivery);
    logger[level]({ handler, ...subject, attempt, durationMs: rounded(durationMs), ...why }, `delivery ${outcome}`);
  });
  telemetry.on("deadLetter", (fields) => logger.error(fields, "dead letter"));
  telemetry.on("saga", ({ status, ...fields }) =>
    logger[status === "stuck" ? "error" : "info"](fields, `saga ${status}`),
  );
  telemetry.on("received", ({ outcome, ...fields }) =>
    logger[fields.reason ? "warn" : "debug"](fields, `message ${outcome}`),
  );
  telemetry.on("watcher", ({ query, change }) => logger.debug({ query }, `watcher ${change}`));
  telemetry.on("rebuild", (rebuild) => {
    const { projection, outcome, events, durationMs } = rebuild;
    logger.info({ projection, events, durationMs: rounded(durationMs), ...codesOf(rebuild) }, `rebuild ${outcome}`);
  });
}
