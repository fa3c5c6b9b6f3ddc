import type * as v from "valibot";
import { definitionError } from "../errors/making-errors.js";
import { specOf } from "./field-spec.js";
import type { FieldSettings, FieldSpec, FieldType } from "./field-type.js";

/** The identity string of a `Name`. Accepts a plain string, refuses the id of anything else. */
export type Id<Name extends string> = string & { readonly "~of"?: Name };
export type Presence = "required" | "omittable";

export interface AnyField {
  readonly "~types": { value: unknown; input: unknown; presence: Presence; wire?: unknown };
  readonly "~spec": FieldSpec;
}

/**
 * A field is required unless it is `.nullable()`, is `.optional()` or has a `.default()`. Each method returns a new field.
 * `Wire` is what its JSON form follows, where that is not its value.
 */
export interface Field<Value, Input = Value, P extends Presence = "required", Wire = unknown> {
  readonly "~types": { value: Value; input: Input; presence: P; wire: Wire };
  readonly "~spec": FieldSpec;
  /** May be `null`, which it is when left out. */
  nullable(): Field<Value | null, Input | null, "omittable", Wire | null>;
  /** May be left out, and is then `undefined`, which differs from `null`. A model or a projection cannot have one. */
  optional(): Field<Value | undefined, Input | undefined, "omittable", Wire | undefined>;
  /** The value when left out, also in rows stored before the field existed. A function is called each time. */
  default(value: Input | (() => Input)): Field<Value, Input, "omittable", Wire>;
  /** Valibot validations, never transformations. They appear in the JSON Schema, and do not run on loading. */
  check(...actions: v.GenericValidation<NonNullable<Value>>[]): this;
  describe(text: string): this;
  /** Earlier names, newest first: migrations rename the column, and stored JSON is read from the old key. */
  renamedFrom(...names: string[]): this;
  /** Keeps the value out of logs, errors, spans, `util.inspect`, MCP resources and the dashboard. */
  sensitive(): this;
}

export type Fields = Readonly<Record<string, AnyField>>;
export type Values<F extends Fields> = { readonly [K in keyof F]: F[K]["~types"]["value"] };
export type Input<F extends Fields> = {
  [K in keyof F as F[K]["~types"]["presence"] extends "required" ? K : never]: F[K]["~types"]["input"];
} & {
  [K in keyof F as F[K]["~types"]["presence"] extends "required" ? never : K]?: F[K]["~types"]["input"] | undefined;
};

/** Tells the compiler which fields a model or a record was declared with. No value has this property. */
export interface MadeOf<F extends Fields> {
  readonly "~fields": F;
}

class FieldBuilder {
  readonly "~spec": FieldSpec;

  constructor(spec: FieldSpec) {
    this["~spec"] = spec;
  }

  nullable(): FieldBuilder {
    return this.#with({ nullable: true });
  }

  optional(): FieldBuilder {
    return this.#with({ optional: true });
  }

  default(value: unknown): FieldBuilder {
    return this.#with({ default: value });
  }

  check(...actions: v.GenericValidation[]): FieldBuilder {
    for (const action of actions) {
      if (action?.kind === "validation" && !action.async) continue;
      const given =
        action?.type === undefined ? "such as v.maxLength(100) or v.check(fn)" : `and "${action.type}" is not one`;
      throw definitionError(`.check() takes synchronous valibot validations, ${given}.`);
    }
    return this.#with({ checks: [...this["~spec"].checks, ...actions] });
  }

  describe(description: string): FieldBuilder {
    return this.#with({ description });
  }

  renamedFrom(...names: string[]): FieldBuilder {
    return this.#with({ renamedFrom: [...this["~spec"].renamedFrom, ...names] });
  }

  sensitive(): FieldBuilder {
    return this.#with({ sensitive: true });
  }

  #with(changes: Partial<FieldSettings>): FieldBuilder {
    return new FieldBuilder(this["~spec"].with(changes));
  }
}

export function fieldOf<Value, Input = Value, P extends Presence = "required">(
  type: FieldType<Value>,
): Field<Value, Input, P> {
  // `~types` exists for the compiler alone.
  return new FieldBuilder(specOf(type)) as unknown as Field<Value, Input, P>;
}
