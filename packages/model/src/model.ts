import type { InspectOptions } from "node:util";
import { BusinessError, type DomainEvent, type Json, type JsonObject } from "@vicander/core";
import { definitionError, FieldSet, modelCodecOf, type Scope } from "@vicander/core/internal";
import type { Declaration } from "./declaration.js";
import { Trail } from "./trail.js";

export type FieldValues = Readonly<Record<string, unknown>>;

/** An aggregate's row, as it was last loaded or saved. */
export interface StoredRow {
  readonly values: FieldValues;
  /** A cell as it was loaded. */
  readonly exactly: (field: string) => Json | undefined;
  /** The cells saved since. */
  readonly written: JsonObject;
  /** Whether a function default filled a gap in it. */
  readonly invented: boolean;
  readonly tenant?: string | undefined;
  /** What its storage knows this state by, where other programs may change a row and leave its version alone. */
  readonly fingerprint?: number | undefined;
}

type TimerChange = NonNullable<Parameters<Scope["write"]>[3]>[number];

/** All that an instance is. A new instance is made of a changed copy, so untouched values are shared. */
export interface State {
  readonly modelClass: ModelConstructor;
  readonly declaration: Declaration;
  readonly values: FieldValues;
  /** `undefined` for a value object. */
  readonly identity: string | undefined;
  readonly events: Trail<DomainEvent>;
  /** What the next save does to its timers. */
  readonly timers: Trail<TimerChange> | undefined;
  readonly row: StoredRow | undefined;
}

export type ModelConstructor = new (permit: never) => Model<string>;

export interface Invariant<in T> {
  readonly "~subject": (subject: T) => void;
}

export const NO_EVENTS: Trail<DomainEvent> = new Trail();
const PERMIT = Symbol("permit");

/** The state of a sealed instance, and `undefined` for anything else. */
export let stateOf: (value: unknown) => State | undefined;
/** A frozen instance for the invariants to look at. Nothing accepts it until it is sealed. */
export let draft: (state: State) => Model<string>;
export let seal: (drafted: Model<string>) => Model<string>;
/** Like `stateOf`, and for drafts too: for code that only reads, and so may be called by an invariant. */
export let peekState: (value: unknown) => State | undefined;

function fieldsOf(model: object): FieldSet {
  return FieldSet.of(modelCodecOf(model.constructor)?.fields ?? {});
}

/** What value objects, entities and aggregates have in common. */
export abstract class Model<Name extends string> {
  // Private fields are the seal: no spread, clone or `Object.create` carries them along.
  #state: State | undefined;
  #sealed = false;
  declare readonly "~name": Name;

  constructor(permit: never) {
    if (permit === PERMIT) return;
    const name = modelCodecOf(new.target)?.name;
    throw definitionError(`${name} has no public constructor, since that would skip its rules. Use ${name}.create().`);
  }

  // Typed without a code: `Specification<this>` would widen every inherited code union to `string`.
  /** Override it to list the rules that every instance keeps. They run after every field has passed its own checks. */
  invariants(): readonly Invariant<this>[] {
    return [];
  }

  /** The form that `parse` reads. It includes sensitive fields. */
  toJSON(): JsonObject {
    return fieldsOf(this).encode(this, {});
  }

  static {
    stateOf = (value) =>
      typeof value === "object" && value !== null && #sealed in value && value.#sealed ? value.#state : undefined;
    peekState = (value) => (typeof value === "object" && value !== null && #state in value ? value.#state : undefined);
    draft = (state) => {
      // The parameter is `never` so that no other code can call the constructor.
      const model = new state.modelClass(PERMIT as never);
      model.#state = state;
      state.declaration.stored.assign(model, state.values);
      Object.freeze(model);
      return model;
    };
    seal = (drafted) => {
      drafted.#sealed = true;
      return drafted;
    };
  }
}

Object.defineProperty(Model.prototype, Symbol.for("nodejs.util.inspect.custom"), {
  value(
    this: object,
    depth: number | null,
    options: InspectOptions,
    inspect: (value: unknown, options: InspectOptions) => string,
  ) {
    const name = modelCodecOf(this.constructor)?.name;
    if (depth !== null && depth < 0) return `[${name}]`;
    return `${name} ${inspect(fieldsOf(this).mask(this), { ...options, depth })}`;
  },
});

/** The error for a look-alike. `expected` names what was wanted, for a copy that has lost its class. */
export function unsealedError(value: unknown, operation: string, expected?: string): BusinessError<never> {
  const codec = modelCodecOf(Object(value).constructor);
  const entity = expected ?? codec?.name;
  const key = codec?.key;
  const entityId = key?.parts.length === 1 ? key.parse(Reflect.get(Object(value), key.name)) : undefined;
  return new BusinessError(
    // No typed call can cause it, so it is in no result's list of codes.
    "unsealed" as never,
    `${operation} needs a ${entity ?? "model"} made by its own class. A copy made by a spread or a clone has skipped its rules; use create(), parse() or update().`,
    { operation, ...(entity !== undefined && { entity }), ...(entityId !== undefined && { entityId }) },
  );
}
