import type { Adapter, AnyEventType, Handler, Logger, RetryOptions } from "@vicander/core";
import { checkOptions, definitionError, option } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import { checkIdentifier, DEFAULT_SCHEMA } from "@vicander/postgres/internal";
import type { Failure } from "./operations/failures.js";

/** `keep` leaves a dead letter to a person, and is not asked again; `later` is, at the next sweep. */
export type DeadLetterDecision = "keep" | "replay" | "discard" | "later";

export interface DeadLetterOptions {
  /** How often to replay a dead letter before keeping it. Default: 0. */
  maxReplays?: number;
  /** How long after its last failure it is replayed. Default: 60,000. */
  cooldownMs?: number;
  /** Decides in place of those two. If it throws or does not answer within `timeoutMs`, that means `later`. */
  policy?: (deadLetter: Failure) => DeadLetterDecision | Promise<DeadLetterDecision>;
  /** Default: 60,000. */
  sweepIntervalMs?: number;
}

export interface RetentionOptions {
  /** Finished events stored longer ago than this are deleted. */
  olderThanMs: number;
  /** Default: one hour. */
  intervalMs?: number;
}

/** `maxRetries`, `backoffMs` and `timeoutMs` apply to every handler that does not set its own. */
export interface OutboxConfig<Ports extends string = never> extends RetryOptions {
  db: Database;
  /** The schema of the framework's own tables. Default: `vicander`. */
  schema?: string;
  /** How long a delivery may take. Default: 30,000. */
  timeoutMs?: number;
  /** How often a worker looks for work that no wake-up told it of. Default: 1,000. */
  pollIntervalMs?: number;
  /** How long a worker may be silent before its leased deliveries count as crashed. Default: 15,000. */
  leaseMs?: number;
  /** Whether to wake other processes with NOTIFY, and to LISTEN. Default: `true`. */
  notifications?: boolean;
  deadLetters?: DeadLetterOptions;
  /** Prunes on a timer while delivering. Default: nothing is ever pruned. */
  retention?: RetentionOptions;

  /** This and the options below are for an outbox used alone. With `createApp()`, give them to the app. */
  handlers?: readonly Handler<NoInfer<Ports>>[];
  adapters?: readonly Adapter<Ports, Database>[];
  /** Event types that no handler here listens to, so that `inspect()` can show their payloads. */
  events?: readonly AnyEventType[];
  logger?: Logger;
  /** The longest chain of events that cause one another. Default: 32. */
  maxEventDepth?: number;
  /** The most that one event's data may take as JSON. Default: 32 MiB. */
  maxEventBytes?: number;
}

export interface Settings {
  readonly schema: string;
  readonly maxRetries: number;
  readonly backoffMs: RetryOptions["backoffMs"];
  readonly timeoutMs: number;
  readonly pollIntervalMs: number;
  readonly leaseMs: number;
  readonly notifications: boolean;
  readonly deadLetters: DeadLetterOptions;
  readonly retention: RetentionOptions | undefined;
}

export const STANDALONE_OPTIONS = [
  "handlers",
  "adapters",
  "events",
  "logger",
  "maxEventDepth",
  "maxEventBytes",
] as const;
const OWNER = "createOutbox()";
const CENTURY_MS = 100 * 365 * 86_400_000;

export function checkAge(owner: string, olderThanMs: number | undefined): void {
  if (olderThanMs === undefined) throw definitionError(`${owner} needs olderThanMs. There is no default age.`);
  checkOptions(owner, { olderThanMs }, { olderThanMs: option.integer(0, CENTURY_MS) });
}

function checkDeadLetters(options: DeadLetterOptions): void {
  const owner = `${OWNER}, in deadLetters,`;
  checkOptions(owner, options, {
    maxReplays: option.integer(0),
    cooldownMs: option.integer(0),
    policy: option.callback,
    sweepIntervalMs: option.integer(1),
  });
  if (options.policy && (options.maxReplays ?? options.cooldownMs) !== undefined) {
    throw definitionError(
      `${owner} has a policy, which would ignore maxReplays and cooldownMs. Keep one or the other.`,
    );
  }
}

export function settingsOf(config: OutboxConfig<string>): Settings {
  checkOptions(OWNER, config, {
    db: option.any,
    schema: option.any,
    deadLetters: option.any,
    retention: option.any,
    maxRetries: option.integer(0, 1_000_000),
    backoffMs: option.callback,
    timeoutMs: option.integer(1),
    pollIntervalMs: option.integer(1),
    leaseMs: option.integer(100),
    notifications: option.any,
    ...Object.fromEntries(STANDALONE_OPTIONS.map((name) => [name, option.any])),
  });
  const { schema = DEFAULT_SCHEMA, maxRetries = 10, backoffMs, timeoutMs = 30_000, retention } = config;
  const { pollIntervalMs = 1000, leaseMs = 15_000, notifications = true, deadLetters = {} } = config;
  checkIdentifier("The schema", schema);
  checkDeadLetters(deadLetters);
  if (retention) {
    const owner = `${OWNER}, in retention,`;
    checkOptions(owner, retention, { olderThanMs: option.any, intervalMs: option.integer(1) });
    checkAge(owner, retention.olderThanMs);
  }
  return { schema, maxRetries, backoffMs, timeoutMs, pollIntervalMs, leaseMs, notifications, deadLetters, retention };
}
