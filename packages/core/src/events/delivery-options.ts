import { checkName } from "../errors/declarations.js";
import { definitionError } from "../errors/making-errors.js";
import { checkOptions, type OptionRule, option } from "../options.js";

export interface RetryOptions {
  /** Retries after the first attempt, before a dead letter. Default: 10. */
  maxRetries?: number;
  /** The wait before retry number `retry`, counted from 1. Default: 1 s doubling to 5 min, with jitter. */
  backoffMs?: (retry: number) => number;
}

export interface RetryableOptions extends RetryOptions {
  /** `false` is for effects that cannot roll back: no connection is held, and an event may arrive twice. Default: `true`. */
  transaction?: boolean;
  /** `false` lets an aggregate's later events pass one that fails. Default: `true`. */
  ordered?: boolean;
  /** The most events to handle in one transaction. Default: 1. */
  batch?: number;
  /** The most deliveries at once in one process. */
  concurrency?: number;
  /** After this long the delivery's signal aborts, and the attempt has failed. */
  timeoutMs?: number;
  /** Where a new handler starts. Default: `now`. */
  from?: "now" | "beginning";
  /** Earlier names, whose pending work it takes over. */
  renamedFrom?: readonly string[];
  /** At most `max` attempts start in any `perMs`, on all nodes together. With `by`, each tenant has that many. */
  rateLimit?: { readonly max: number; readonly perMs: number; readonly by?: "tenant" };
  /** Codes of business errors that count as failures, and so are retried. Any other rejects the event. */
  retryOn?: readonly string[];
  /** How many times to run again at once after losing to another writer, with no attempt spent. Default: 0. */
  retryOnConflict?: number;
}

/**
 * - `sync` runs in the publisher's transaction, and its failure rolls that back.
 * - `bestEffort` runs there under a savepoint, and its failure is only logged.
 * - `retryable` runs after the commit, through the outbox.
 */
export type Delivery =
  { mode: "sync" | "bestEffort"; transaction?: never } | ({ mode: "retryable" } & RetryableOptions);

const retryableRules = (): Record<keyof RetryableOptions, OptionRule> => ({
  transaction: option.flag,
  ordered: option.flag,
  batch: option.integer(1, 10_000),
  concurrency: option.integer(1, 10_000),
  timeoutMs: option.integer(1),
  from: option.oneOf("now", "beginning"),
  renamedFrom: option.where((names) => Array.isArray(names ?? []), "an array of names"),
  maxRetries: option.integer(0, 1_000_000),
  backoffMs: option.callback,
  rateLimit: option.any,
  retryOn: option.where(
    (codes) => Array.isArray(codes) && codes.every((code) => typeof code === "string"),
    "an array of codes",
  ),
  retryOnConflict: option.integer(0, 1000),
});

/** Checks the options of what the outbox delivers to. `own` adds its other options, and with `undefined` takes one away. */
export function checkRetryableOptions(
  owner: string,
  options: RetryableOptions,
  own: Readonly<Record<string, OptionRule | undefined>>,
): void {
  const rules = Object.entries({ ...retryableRules(), ...own }).flatMap(([name, rule]) => (rule ? [[name, rule]] : []));
  checkOptions(owner, options, Object.fromEntries(rules));
  for (const name of options.renamedFrom ?? []) checkName(`${owner}, in renamedFrom,`, name);
  if (options.rateLimit !== undefined) {
    const [max, perMs] = [option.required(option.integer(1, 1_000_000)), option.required(option.integer(1))];
    checkOptions(`${owner}, in rateLimit,`, options.rateLimit, { max, perMs, by: option.oneOf("tenant") });
    if ((options.batch ?? 1) > 1) throw definitionError(`${owner}: rateLimit starts events one by one. Remove batch.`);
  }
  if (options.transaction === false && (options.batch ?? 1) > 1) {
    throw definitionError(
      `${owner}: batch shares a transaction, so it cannot go with transaction: false. Use concurrency.`,
    );
  }
}
