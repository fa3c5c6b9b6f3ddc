import { isPlainObject } from "@vicander/core/internal";
import { Model, stateOf } from "./model.js";

/** Enough for a list in an options object. */
const MAX_DEPTH = 2;
const NEVER_OPERATIONS = ["constructor", "invariants", "toJSON"];

const watched = new WeakSet<object>();
/** `cleared` are the arguments that the last operation, of this method or of its caller, has searched. */
let running:
  | { readonly receiver: unknown; readonly args: readonly unknown[]; cleared?: readonly unknown[] }
  | undefined;

/** The first value that has a model's class and is not genuine, as a deep clone or a proxy is not. */
export function findCopy(values: readonly unknown[], isGenuine: (model: object) => unknown, depth = 0): unknown {
  for (const value of values) {
    if (value instanceof Model) {
      if (!isGenuine(value)) return value;
    } else if (depth < MAX_DEPTH && (Array.isArray(value) || isPlainObject(value))) {
      const copy = findCopy(Object.values(value), isGenuine, depth + 1);
      if (copy) return copy;
    }
  }
  return undefined;
}

/** A copy among the arguments of the method of `receiver` that is running. */
export function findCopyInArguments(receiver: object): unknown {
  if (running?.receiver !== receiver) return undefined;
  const { args, cleared } = running;
  // An operation may hand a long list on to that of each of its items.
  const copy = findCopy(
    args.filter((arg) => !cleared?.includes(arg)),
    stateOf,
  );
  if (!copy) running.cleared = args;
  return copy;
}

/** Wraps the methods of a user's class, since `this.operation` has no other way to see their arguments. */
export function watchMethods(prototype: object, until: object): void {
  if (prototype === until || watched.has(prototype)) return;
  watched.add(prototype);
  for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof method !== "function" || NEVER_OPERATIONS.includes(name)) continue;
    function watching(this: unknown, ...args: unknown[]): unknown {
      const outer = running;
      // A method may leave its operation to a helper, which is not given every argument.
      running = { ...outer, receiver: this, args: outer && outer.receiver === this ? [...outer.args, ...args] : args };
      try {
        return method.apply(this, args);
      } finally {
        running = outer;
      }
    }
    Object.defineProperties(watching, { name: { value: method.name }, length: { value: method.length } });
    Reflect.defineProperty(prototype, name, { value: watching });
  }
  watchMethods(Object.getPrototypeOf(prototype), until);
}
