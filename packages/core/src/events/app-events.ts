export interface Logger {
  debug(fields: object, message: string): void;
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** `rejected` is a business error; `failed` is any other. */
export type Outcome = "ok" | "rejected" | "failed";

/** A saga's instance is `waiting` when it holds events that came before its start. Later releases may add statuses. */
export type SagaStatus = "waiting" | "running" | "completed" | "compensating" | "aborted" | "stuck";

/** Which event, without its payload. */
export interface EventSummary {
  readonly id: string;
  readonly type: string;
  readonly aggregateType: string;
  readonly aggregateId: string;
}

/** What `app.on(name, listener)` can hear. No input or payload appears here. */
export interface AppEvents {
  /** A command or query ended. */
  useCase: {
    kind: "command" | "query";
    name: string;
    /** `undefined` only if the call's own options were refused. */
    correlationId: string | undefined;
    outcome: Outcome;
    durationMs: number;
    error?: unknown;
  };
  /** A command is about to run again after a conflict. */
  retry: { command: string; retry: number };
  /** A save or delete lost to another writer. */
  conflict: { aggregateType: string; aggregateId: string };
  /** An aggregate was written. Its transaction may still roll back. */
  saved: { aggregateType: string; aggregateId: string; version: number; deleted: boolean };
  /** Events were written. Their transaction may still roll back. */
  published: { events: readonly EventSummary[] };
  /** This process turned timers or ticks into events, each this long after it was due. */
  fired: { events: readonly (EventSummary & { readonly lateMs: number })[] };
  /** A handler's attempt at one event, or one batch, ended. `delayMs` is the age of the oldest event. */
  delivery: {
    handler: string;
    mode: "sync" | "bestEffort" | "retryable";
    events: readonly EventSummary[];
    outcome: Outcome;
    attempt: number;
    durationMs: number;
    delayMs: number;
    error?: unknown;
  };
  /** A handler gave up on an event. */
  deadLetter: { handler: string; event: EventSummary; attempts: number; lastError: string };
  /** An instance of a saga has a new status, which has been committed. `ageMs` is counted from its first event. */
  saga: { saga: string; key: string; tenant: string | undefined; status: SagaStatus; ageMs: number };
  /** An inbox has dealt with a message. `reason` is the code for which one was `kept` or `refused`. */
  received: { inbox: string; outcome: "stored" | "duplicate" | "ignored" | "kept" | "refused"; reason?: string };
  /** A client began or ceased to watch a live query, or was refused since the limit is reached. */
  watcher: { query: string; change: "opened" | "closed" | "refused" };
  /** A projection's rebuild ended. */
  rebuild: { projection: string; outcome: Outcome; events: number; durationMs: number; error?: unknown };
}
