import { violationsError } from "../errors/making-errors.js";
import { err, ok, type Result } from "../errors/result.js";
import type { Json } from "../values/json.js";
import { TO_STORE } from "./encoding.js";
import {
  type EncodeOptions,
  type FieldSettings,
  type FieldSpec,
  type FieldType,
  INVALID,
  type Member,
  type ReadOptions,
} from "./field-type.js";
import { Reading } from "./reading.js";

class Spec implements FieldSpec {
  readonly nullable: boolean = false;
  readonly optional: boolean = false;
  readonly default: unknown = undefined;
  readonly checks: FieldSettings["checks"] = [];
  readonly description: string | undefined = undefined;
  readonly renamedFrom: readonly string[] = [];
  readonly sensitive: boolean = false;

  constructor(readonly type: FieldType) {}

  get required(): boolean {
    return !this.nullable && !this.optional && this.default === undefined && !this.type.isOptional?.();
  }

  get parts(): readonly Member[] {
    const { item, variants = [], members } = this.type;
    return members ?? (item ? [item] : [...variants.values()]).map((part) => ["", part]);
  }

  holds(test: (spec: FieldSpec) => boolean): boolean {
    return test(this) || this.parts.some(([, part]) => part.holds(test));
  }

  of(value: unknown): FieldSpec {
    const { variants, tag = "" } = this.type;
    return variants?.get(Object(value)[tag]) ?? this;
  }

  with(changes: Partial<FieldSettings>): FieldSpec {
    return Object.assign(new Spec(this.type), this, changes);
  }

  read(input: unknown, options: ReadOptions): Result<unknown> {
    const reading = new Reading(options);
    const value = reading.field(this, input);
    return value === INVALID ? err(violationsError("validation_failed", reading.violations)) : ok(value);
  }

  encode(value: unknown, options: EncodeOptions = TO_STORE): Json {
    return value === null || value === undefined ? null : this.type.encode(value, options);
  }

  nestedModels(): unknown[] {
    const { kind, target } = this.type;
    return [...(kind === "model" ? [target] : []), ...this.parts.flatMap(([, part]) => part.nestedModels())];
  }
}

/** A required field of this type, with no checks. */
export function specOf(type: FieldType): FieldSpec {
  return new Spec(type);
}
