import type { StandardSchemaV1 } from "@standard-schema/spec";
import { err, type Instant, now, ok, type Result } from "@vicander/core";
import { checkOptions, FieldSet, isPlainObject, type ModelCodec, option, Reading } from "@vicander/core/internal";
import { watchMethods } from "./arguments.js";
import { Steps } from "./change.js";
import { checkClass, type Declaration, MANAGED_FIELDS } from "./declaration.js";
import { applyChange, Entity } from "./entity.js";
import { draft, type Model, type ModelConstructor, NO_EVENTS, type State, seal, stateOf } from "./model.js";
import { brokenRules, sealIfValid } from "./rules.js";

export interface ParseOptions {
  /**
   * Keep the `version` in the JSON, so that saving the result overwrites that version of the stored aggregate. Only for
   * JSON that you wrote yourself, such as a cache entry. Default: `false`, which gives a new aggregate at version 0.
   */
  readonly keepVersion?: boolean;
}

type Values = Record<string, unknown>;
export type Apply = (change: Steps, created: object) => unknown;

/** Makes the instances of one class. It is that class's `~model`. */
export class Factory implements ModelCodec {
  readonly kind: ModelCodec["kind"];
  readonly name: string;
  readonly description: string | undefined;
  readonly fields: ModelCodec["fields"];
  readonly members: ModelCodec["members"];
  readonly inputFields: ModelCodec["fields"];
  readonly key: Declaration["key"];
  readonly standard: StandardSchemaV1.Props = {
    version: 1,
    vendor: "vicander",
    validate: (input) => {
      const made = this.is(input) ? ok(input) : this.#fromOutside(input);
      return made.ok ? { value: made.value } : { issues: made.error.violations };
    },
  };
  readonly #modelClass: ModelConstructor;
  readonly #declaration: Declaration;

  constructor(modelClass: ModelConstructor, declaration: Declaration) {
    checkClass(declaration, modelClass.prototype);
    if (declaration.key) watchMethods(modelClass.prototype, Entity.prototype);
    this.#modelClass = modelClass;
    this.#declaration = declaration;
    this.kind = declaration.kind;
    this.name = declaration.name;
    this.description = declaration.description;
    this.fields = declaration.stored.fields;
    this.members = declaration.stored.members;
    this.inputFields = declaration.fields;
    this.key = declaration.key;
  }

  /** A subclass does not count: it may have weaker invariants, and it would load as this class. */
  is(value: unknown): value is object {
    return stateOf(value)?.modelClass === this.#modelClass;
  }

  build(values: Values, mode: "json" | "stored", keepTimestamps = false): Result<object> {
    if (mode === "stored") return ok(seal(draft(this.#stateOf(values))));
    if (!keepTimestamps) this.#stamp(values);
    if (this.kind === "aggregate") values.version = 0;
    return this.#sealNew(values, "parse");
  }

  create(input: unknown, apply?: Apply): Result<Model<string>> {
    const reading = new Reading({ mode: "input" });
    const values = FieldSet.of(this.inputFields).readWith(reading, this.key ? withoutManaged(input) : input);
    if (values === Reading.INVALID) return this.#malformed(reading, input, "create");
    this.#stamp(values);
    if (this.kind === "aggregate") values.version = 0;
    const created = this.#sealNew(values, "create");
    const state = apply && stateOf(created.value);
    if (!state || !created.ok) return created;
    // `#stamp` has just set it.
    return applyChange(state, "create", apply(new Steps(), created.value), values.createdAt as Instant);
  }

  parse(json: unknown, options: ParseOptions = {}, operation = "parse"): Result<Model<string>> {
    checkOptions(`${this.name}.parse()`, options, this.kind === "aggregate" ? { keepVersion: option.any } : {});
    const reading = new Reading({ mode: "json", keepTimestamps: true });
    const values = this.#declaration.stored.readWith(reading, json);
    if (values === Reading.INVALID) return this.#malformed(reading, json, operation);
    if (this.kind === "aggregate" && !options.keepVersion) values.version = 0;
    return this.#sealNew(values, operation);
  }

  /** As `parse`, except that whoever sent the JSON has no say on timestamps. */
  #fromOutside(json: unknown): Result<object> {
    const reading = new Reading({ mode: "json" });
    const values = this.#declaration.stored.readWith(reading, json);
    return values === Reading.INVALID ? this.#malformed(reading, json, "parse") : this.build(values, "json");
  }

  #stamp(values: Values): void {
    if (!this.key) return;
    values.createdAt = now();
    values.updatedAt = values.createdAt;
  }

  #stateOf(values: Values): State {
    const identity = this.key?.join(values);
    return {
      modelClass: this.#modelClass,
      declaration: this.#declaration,
      values,
      identity,
      events: NO_EVENTS,
      timers: undefined,
      row: undefined,
    };
  }

  #sealNew(values: Values, operation: string): Result<Model<string>> {
    const state = this.#stateOf(values);
    if (state.identity === undefined || this.key?.fits(state.identity)) return sealIfValid(state, operation);
    const reading = new Reading({ mode: "input" });
    const path = this.key?.parts.length === 1 ? this.key.parts : [];
    reading.fail("invalid_value", `An identity must have 1 to ${this.key?.limit} characters`, ...path);
    return this.#malformed(reading, values, operation);
  }

  #malformed({ violations }: Reading, input: unknown, operation: string): Result<never> {
    return err(brokenRules("validation_failed", violations, this.#declaration, this.key?.encode(input), operation));
  }
}

/** Lets `create({ ...other })` work: the new entity gets timestamps and a version of its own. */
function withoutManaged(input: unknown): unknown {
  if (!isPlainObject(input) || !MANAGED_FIELDS.some((key) => key in input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([key]) => !MANAGED_FIELDS.includes(key)));
}
