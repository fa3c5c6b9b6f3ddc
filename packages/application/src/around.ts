import { type Fields, InfrastructureError } from "@vicander/core";
import { asResult } from "@vicander/core/internal";
import type { IncomingCall, UseCase } from "./use-case.js";

/** A call from outside the app, as `around` sees it. */
export interface AroundCall<Tx = unknown> extends IncomingCall {
  readonly kind: "command" | "query";
  /** The declared name, such as `AddItem`. */
  readonly name: string;
  /** The command or query itself, to compare as in `use === AddItem`. */
  readonly use: UseCase<Fields, unknown, string>;
  /** The checked input, sensitive fields included. */
  readonly input: Readonly<Record<string, unknown>>;
  /** What adapters are given: the call's transaction, or the database if it has none. */
  readonly tx: Tx;
}

/**
 * Calls `next` once, or throws to refuse the call. `next` runs the later wrappers, `authorize` and `execute`, and
 * resolves to the result. A wrapper can fail a call, but can neither change its result nor turn its failure into success.
 */
export type Around<Tx = unknown> = (call: AroundCall<Tx>, next: () => Promise<unknown>) => unknown;

const ignore = () => {};

function misuse(index: number, { kind, name }: AroundCall, fault: string): InfrastructureError {
  return new InfrastructureError(
    "invalid_around",
    `around[${index}] ${fault} for the ${kind} "${name}". Call it exactly once, or throw to refuse the call.`,
  );
}

/** Runs `work` inside the wrappers from `index` on. */
export async function runAround<Tx>(
  wrappers: readonly Around<Tx>[],
  call: AroundCall<Tx>,
  work: () => Promise<unknown>,
  index = 0,
): Promise<unknown> {
  const wrapper = wrappers[index];
  if (!wrapper) return work();
  let running: Promise<unknown> | undefined;
  let fault: InfrastructureError | undefined;
  let ended = false;
  const next = () => {
    if (running || ended) fault ??= misuse(index, call, running ? "called next() twice" : "called next() too late");
    const outcome = fault ? Promise.reject(fault) : runAround(wrappers, call, work, index + 1);
    running ??= outcome;
    // The wrapper may not await it, and its failure is reported below.
    outcome.catch(ignore);
    return outcome;
  };
  try {
    asResult(await wrapper(call, next)).unwrap();
  } finally {
    ended = true;
    // The transaction must not end under work that is still running.
    await running?.catch(ignore);
  }
  if (fault) throw fault;
  if (!running) throw misuse(index, call, "did not call next()");
  return running;
}
