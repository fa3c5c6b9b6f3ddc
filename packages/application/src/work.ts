import { BusinessError, type CallContext, type Instant, now } from "@vicander/core";
import { asResult, FieldSet, type Scope } from "@vicander/core/internal";
import { narrowOutput } from "./output.js";
import type { UseCaseDefinition, Work } from "./use-case.js";

/**
 * `signal` is a getter, because making one costs more than the rest of a run's bookkeeping. It is an own property, so
 * that a spread keeps it, and all runs share it: V8 allocates a new accessor in the old generation, from where it would
 * keep everything that the run loaded alive until a full collection.
 */
export class CallInScope {
  static readonly #SIGNAL: PropertyDescriptor = {
    enumerable: true,
    get(this: CallInScope) {
      return this.#scope.signal;
    },
  };
  readonly #scope: Scope;
  readonly context: CallContext;
  readonly now: Instant = now();
  declare readonly signal: AbortSignal;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.context = scope.call.context;
    Object.defineProperty(this, "signal", CallInScope.#SIGNAL);
  }
}

/** By the input alone: were stored secrets to count, a caller could test guesses by whether its message survives. */
export function withoutSecrets(useCase: UseCaseDefinition, input: object, error: unknown): unknown {
  return error instanceof BusinessError ? FieldSet.of(useCase.input).secretsIn([input]).cleanError(error) : error;
}

export function workOf(useCase: UseCaseDefinition, input: object): Work {
  return async (scope) => {
    const call = new CallInScope(scope);
    try {
      const result = await scope.using(useCase.uses, (bound) => useCase.execute(input, bound, call));
      return narrowOutput(useCase, asResult(result).unwrap());
    } catch (error) {
      throw withoutSecrets(useCase, input, error);
    }
  };
}
