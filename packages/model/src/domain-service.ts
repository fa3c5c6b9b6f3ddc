import { err } from "@vicander/core";
import { annotate, asResult, checkName, checkOptions, definitionError, option } from "@vicander/core/internal";
import { findCopy } from "./arguments.js";
import { peekState, unsealedError } from "./model.js";

export interface DomainService<Args extends readonly unknown[], Output> {
  (...args: Args): Output;
  readonly name: string;
  readonly description: string | undefined;
}

export interface DomainServiceDefinition<Args extends readonly unknown[], Output> {
  readonly description?: string;
  readonly run: (...args: Args) => Output;
}

export type Synchronous<Output> = [Extract<Output, PromiseLike<unknown>>] extends [never]
  ? unknown
  : { run: "A domain service cannot be async" };

/**
 * Declares domain logic that belongs to no one aggregate. It has no state and no dependencies, and cannot be async.
 * A failed `Result` that it returns gets `{ service: name }` in its context. It throws `unsealed` for a forged argument.
 *
 * @example
 * const shippingCost = domainService("ShippingCost", { run: (order: Order, rate: Money) => rate.multiply(order.weight) });
 */
export function domainService<Args extends readonly unknown[], Output>(
  name: string,
  definition: DomainServiceDefinition<Args, Output> & NoInfer<Synchronous<Output>>,
): DomainService<Args, Output> {
  checkName("A domain service", name);
  const owner = `The domain service "${name}"`;
  checkOptions(owner, definition, { description: option.any, run: option.required(option.callback, "a run function") });
  const { description, run }: DomainServiceDefinition<Args, Output> = definition;

  const service = (...args: Args): Output => {
    const forged = findCopy(args, peekState);
    if (forged) throw unsealedError(forged, name);
    const output = run(...args);
    if (output instanceof Promise) {
      // The error below is the one to report; a rejection of the abandoned promise would end the process.
      output.catch(() => {});
      throw definitionError(`${owner} returned a promise. Do the I/O in a command, and pass its results in.`);
    }
    const { error } = asResult(output);
    // A failure stays a failure with the same codes.
    return error ? (err(annotate(error, { context: { service: name } })) as Output) : output;
  };
  return Object.freeze(Object.assign(Object.defineProperty(service, "name", { value: name }), { description }));
}
