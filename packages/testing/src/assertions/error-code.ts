import { AssertionError } from "node:assert";
import { BusinessError, type Result, VicanderError } from "@vicander/core";
import { asResult, definitionError, describeError } from "@vicander/core/internal";

/** The codes of errors that gather violations. */
export type ErrorCategory = "validation_failed" | "precondition_failed" | "unsealed";

function failure(code: string, actual: string, cause?: unknown): AssertionError {
  const error = new AssertionError({ message: `Expected the error "${code}", and ${actual}` });
  return cause === undefined ? error : Object.assign(error, { cause });
}

function checked(error: unknown, code: string): VicanderError {
  if (error instanceof BusinessError && error.has(code)) return error;
  if (error instanceof VicanderError && error.code === code) return error;
  const others = error instanceof BusinessError ? error.violations.filter((each) => each.code !== error.code) : [];
  const codes = others.length > 0 ? ` (${[...new Set(others.map((each) => each.code))].join(", ")})` : "";
  throw failure(code, `got ${describeError(error)}${codes}`, error);
}

function checkedValue(value: unknown, code: string): VicanderError {
  const { error } = asResult(value);
  if (error) return checked(error, code);
  throw failure(code, "it succeeded.");
}

/**
 * Returns the error of a failed `Result` if it, or one of its violations, has this code. Otherwise it throws an
 * `AssertionError`.
 *
 * @example assertErrorCode(list.completeItem(itemId), "already_completed");
 */
export function assertErrorCode<Code extends string>(
  result: Result<unknown, Code>,
  code: NoInfer<Code> | ErrorCategory,
): BusinessError<Code>;
/**
 * The same for a promise, which must reject. Await it.
 *
 * @example await assertErrorCode(app.run(AddItem, input), "not_found");
 */
export function assertErrorCode(promise: PromiseLike<unknown>, code: string): Promise<VicanderError>;
export function assertErrorCode(
  outcome: Result<unknown> | PromiseLike<unknown>,
  code: string,
): VicanderError | Promise<VicanderError> {
  if (asResult(outcome) === outcome) return checkedValue(outcome, code);
  if (typeof Object(outcome).then !== "function") {
    throw definitionError("assertErrorCode() takes a Result or a promise. Pass it without unwrap() or await.");
  }
  return Promise.resolve(outcome).then(
    (value) => checkedValue(value, code),
    (error) => checked(error, code),
  );
}
