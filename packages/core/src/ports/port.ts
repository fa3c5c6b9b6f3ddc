import { checkName } from "../errors/declarations.js";
import { definitionError } from "../errors/making-errors.js";
import type { CallContext } from "../events/domain-event.js";
import { dependency } from "./dependency.js";
import type { Dependency } from "./extension.js";

export interface Port<Name extends string, T> extends Dependency<Name, T, T> {
  readonly name: Name;
}

export interface PortBuilder<Name extends string> {
  of<T>(): Port<Name, T>;
}

export interface AdapterCall {
  /** Of the first call that needs the adapter. Only its `tenant` is sure to be that of the later ones. */
  readonly context: CallContext;
}

export interface Adapter<Name extends string, Tx = unknown> {
  readonly "~provides": Name;
  readonly "~create": (tx: Tx, call: AdapterCall) => unknown;
}

/**
 * Declares something the application needs from outside.
 *
 * @example const Mailer = port("Mailer").of<{ send(to: string): Promise<void> }>();
 */
export function port<Name extends string>(name: Name): PortBuilder<Name> {
  checkName("A port", name);
  return { of: () => ({ ...dependency({ port: name, bind: (scope) => scope.adapter(name) }), name }) };
}

/**
 * Implements a port. `create` runs at most once per transaction and tenant. It is given the transaction, or with none
 * the database. If it is async, what uses the port waits for it.
 */
export function provide<Name extends string, T, Tx = unknown>(
  port: Port<Name, T>,
  create: (tx: Tx, call: AdapterCall) => NoInfer<T> | Promise<NoInfer<T>>,
): Adapter<Name, Tx> {
  if (port?.["~binding"]?.port === undefined)
    throw definitionError("provide() takes a port, made by port(name).of<T>().");
  if (typeof create !== "function") {
    throw definitionError(
      `The adapter of "${port.name}" must be a function that returns it: provide(${port.name}, () => adapter).`,
    );
  }
  return { "~provides": port.name, "~create": create };
}
