import { BusinessError, err, type Fields, type IfProvided, type Input, ok, type Result } from "@vicander/core";
import { definitionError, type Host } from "@vicander/core/internal";
import type { CommonCode } from "./declared-errors.js";
import type { RunOptions } from "./run-options.js";
import { type Entrance, runUseCase } from "./running.js";
import type { Declared, UseCase } from "./use-case.js";

/** Runs the use cases that need no more than `Provided`. */
export interface Runner<Provided extends string> {
  readonly "~has": (port: Provided) => void;
  readonly "~host": Host;
  /** Rejects with every error. */
  run<F extends Fields, Output, N extends string = Provided>(
    useCase: IfProvided<N, Provided, UseCase<F, Output, N>, UseCase<F, Output, Provided>>,
    input: NoInfer<Input<F>>,
    options?: RunOptions,
  ): Promise<Output>;
  /** Returns business errors, after rolling back; still rejects with the others. */
  attempt<F extends Fields, Output, N extends string = Provided, D extends Declared = Declared>(
    useCase: IfProvided<N, Provided, UseCase<F, Output, N, D>, UseCase<F, Output, Provided, D>>,
    input: NoInfer<Input<F>>,
    options?: RunOptions,
  ): Promise<Result<Output, D["errors"] | CommonCode>>;
}

function asResult(error: unknown): Result<never> {
  if (error instanceof BusinessError) return err(error);
  throw error;
}

export function runnerOf<Tx, Provided extends string>(entrance: Entrance<Tx>): Runner<Provided> {
  const run = (useCase: UseCase<Fields, unknown, string>, input: unknown, options: RunOptions = {}) => {
    if (useCase?.["~definition"]) return runUseCase(entrance, useCase, input, options);
    return Promise.reject(
      definitionError("Only what command() or query() made can be run. If it is imported, look for an import cycle."),
    );
  };
  const attempt: typeof run = (useCase, input, options) => run(useCase, input, options).then(ok, asResult);
  // `~has`, and the types of results, exist for the compiler alone.
  return { "~host": entrance.host, run, attempt } as unknown as Runner<Provided>;
}
