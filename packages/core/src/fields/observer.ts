import { loggable, setMask } from "../errors/error-masks.js";
import { MASK, SecretFinder } from "../errors/secret-finder.js";
import type { Limits, Transaction } from "../ports/transactions.js";
import { clocksAhead } from "../values/time.js";
import type { FieldSpec } from "./field-type.js";
import { secretsOf } from "./secrets.js";

/** Past this many, no more are kept, and every text is hidden whole. */
const MAX_VALUES = 100_000;

/**
 * A model belongs to no app. Each run time adds the function that finds what it is running at the moment. It is not a
 * member of `Observer`, so that a browser's bundle goes without that class.
 */
export const observerFinders: Set<() => Observer | undefined> = new Set();

/**
 * A running use case or delivery, as pure code may know it. It remembers the sensitive values that were read, any of
 * which a library may quote when it fails.
 */
export abstract class Observer {
  /** A run time adds to these only once a test has moved a clock, so that `now()` costs nothing more elsewhere. */
  static readonly clocksAhead: Set<() => number> = clocksAhead;
  /** What a logger may be given of an error that `guard` may have seen. */
  static readonly loggable: (error: unknown) => unknown = loggable;
  #secrets: Map<unknown, FieldSpec> | undefined;

  /** For the store, which bounds and shares its connections by it. `undefined` once the work has ended. No tenant is "". */
  abstract get work():
    | { readonly limits: Limits | undefined; readonly transaction: Transaction | undefined; readonly tenant: string }
    | undefined;

  abstract debug(fields: object, message: string): void;

  noteSecret(spec: FieldSpec, value: unknown): void {
    if (value === null) return;
    this.#secrets ??= new Map();
    if (this.#secrets.size <= MAX_VALUES) this.#secrets.set(value, spec);
  }

  /** Has the secrets masked wherever `thrown` is logged or stored. Returns what to throw. */
  guard(thrown: unknown): unknown {
    const secrets = this.#secrets;
    if (!secrets) return thrown;
    let finder: SecretFinder | undefined;
    const mask = (text: string) => {
      if (secrets.size > MAX_VALUES) return MASK;
      finder ??= new SecretFinder([...secrets].flatMap(([value, spec]) => secretsOf(spec, value)));
      return finder.mask(text);
    };
    if (typeof thrown === "string") return mask(thrown);
    if (typeof thrown === "object" && thrown !== null) setMask(thrown, mask);
    return thrown;
  }
}
