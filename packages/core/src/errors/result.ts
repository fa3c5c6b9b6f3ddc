import type { BusinessError } from "./errors.js";

export interface Ok<T> {
  readonly ok: true;
  readonly value: T;
  readonly error?: undefined;
  unwrap(): T;
}

export interface Err<Code extends string> {
  readonly ok: false;
  readonly value?: undefined;
  readonly error: BusinessError<Code>;
  /** Throws the error. */
  unwrap(): never;
}

/** What pure code returns: a value, or a business error with the codes it can have. */
export type Result<T, Code extends string = string> = Ok<T> | Err<Code>;

const RESULT = Symbol.for("vicander.result");

class Success<T> implements Ok<T> {
  readonly ok = true;
  constructor(readonly value: T) {}
  get [RESULT](): true {
    return true;
  }
  unwrap(): T {
    return this.value;
  }
}

class Failure<Code extends string> implements Err<Code> {
  readonly ok = false;
  constructor(readonly error: BusinessError<Code>) {}
  get [RESULT](): true {
    return true;
  }
  unwrap(): never {
    throw this.error;
  }
}

export function ok<T>(value: T): Ok<T> {
  return new Success(value);
}

export function err<Code extends string>(error: BusinessError<Code>): Err<Code> {
  return new Failure(error);
}

/** What a user's callback returned, as a `Result`: itself if it is one, so that a failure cannot pass for a value. */
export function asResult(value: unknown): Result<unknown> {
  return isResult(value) ? value : ok(value);
}

function isResult(value: unknown): value is Result<unknown> {
  return typeof value === "object" && value !== null && Reflect.get(value, RESULT) === true;
}
