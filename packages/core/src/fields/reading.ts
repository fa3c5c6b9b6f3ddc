import { clip } from "../errors/error-text.js";
import type { Violation } from "../errors/errors.js";
import {
  type FieldCode,
  type FieldReader,
  type FieldSpec,
  INVALID,
  type Invalid,
  type ReadOptions,
} from "./field-type.js";

/** Keeps the error for a huge, wrong input small. */
const MAX_VIOLATIONS = 100;

/** One pass over an input, which collects everything wrong with it. Its own messages never contain a value. */
export class Reading implements FieldReader {
  /** What `member` and `field` give for a value that they refuse. */
  static readonly INVALID: Invalid = INVALID;
  readonly violations: Violation[] = [];
  mode: ReadOptions["mode"];
  readonly ignoreUnknown: boolean;
  readonly keepTimestamps: boolean;
  /** Whether a function default was called, so that another reading may give other values. */
  invented = false;
  readonly #coerce: boolean;
  readonly #path: (string | number)[] = [];
  /** The length of the path to the enclosing sensitive field. Keys below it are data, and stay out of violations. */
  #sensitiveAt: number | undefined;

  constructor({ mode, coerce = false, ignoreUnknown = false, keepTimestamps = false }: ReadOptions) {
    this.keepTimestamps = keepTimestamps;
    this.mode = mode;
    this.#coerce = coerce;
    this.ignoreUnknown = ignoreUnknown || mode === "stored";
  }

  get sensitive(): boolean {
    return this.#sensitiveAt !== undefined;
  }

  get place(): string {
    return this.#path.slice(0, this.#sensitiveAt).join(".");
  }

  get full(): boolean {
    return this.violations.length === MAX_VIOLATIONS;
  }

  fail(code: FieldCode, message: string, ...path: (string | number)[]): Invalid {
    return this.refuse({ code, message, path, details: {} });
  }

  /** Takes over violations whose messages were written elsewhere, and so may contain the value. */
  adopt(violations: readonly Violation[]): Invalid {
    for (const violation of violations) {
      this.refuse(
        this.sensitive ? { ...violation, message: `is not valid (${violation.code})`, details: {} } : violation,
      );
    }
    return INVALID;
  }

  /** Reads the value under `key` of the object or array being read. */
  member(key: string | number, spec: FieldSpec, input: unknown): unknown {
    this.#path.push(key);
    const value = this.field(spec, input);
    this.#path.pop();
    return value;
  }

  field(spec: FieldSpec, input: unknown): unknown {
    if (!spec.sensitive || this.sensitive) return this.#read(spec, input);
    this.#sensitiveAt = this.#path.length;
    const value = this.#read(spec, input);
    this.#sensitiveAt = undefined;
    return value;
  }

  #read(spec: FieldSpec, given: unknown): unknown {
    const input = this.#coerce && spec.type.unquotes && typeof given === "string" ? unquote(given) : given;
    if (input === null && spec.nullable) return null;
    const { kind } = spec.type;
    // A foreign schema has its own say on what may be null or left out.
    const typeDecides =
      input === null
        ? kind === "json" || kind === "schema"
        : kind === "schema" && !spec.nullable && !spec.optional && spec.default === undefined;
    if ((input === undefined || input === null) && !typeDecides) return this.#absent(spec, input);
    const value = spec.type.read(input, this);
    return value === INVALID || this.mode === "stored" ? value : this.#check(spec, value);
  }

  #absent(spec: FieldSpec, input: null | undefined): unknown {
    if (spec.default === undefined && !spec.optional)
      return spec.nullable ? null : this.fail("required", "is required");
    const { mode } = this;
    if (input === null && mode !== "stored")
      return this.fail("required", `cannot be null; leave it out${spec.optional ? "" : " for the default"}`);
    if (spec.optional) return undefined;
    this.invented ||= typeof spec.default === "function";
    const fallback: unknown = typeof spec.default === "function" ? spec.default() : spec.default;
    if (fallback === null && spec.nullable) return null;
    this.mode = "input";
    const value = spec.type.read(fallback, this);
    this.mode = mode;
    return value === INVALID || mode === "stored" ? value : this.#check(spec, value);
  }

  #check({ checks, type }: FieldSpec, value: unknown): unknown {
    if (type.kind === "schema" && (value === undefined || value === null)) return value;
    let result = value;
    for (const check of checks) {
      for (const issue of check["~run"]({ typed: true, value }, {}).issues ?? []) {
        const fixedMessage = "message" in check && typeof check.message === "string";
        const message = this.sensitive && !fixedMessage ? `fails the ${check.type} check` : clip(issue.message, 300);
        result = this.refuse({ code: "invalid_value", message, path: [], details: { check: check.type } });
      }
    }
    return result;
  }

  /** Records a violation whose message is known to hold no value. */
  refuse(violation: Violation): Invalid {
    if (!this.full) {
      this.violations.push({ ...violation, path: [...this.#path, ...violation.path].slice(0, this.#sensitiveAt) });
    }
    return INVALID;
  }
}

function unquote(text: string): unknown {
  // People write `05` and `.5`, which JSON does not.
  if (/^[+-]?(\d+|\d*\.\d+)$/.test(text.trim())) return Number(text);
  try {
    return JSON.parse(/^\s*(true|false)\s*$/i.test(text) ? text.toLowerCase() : text);
  } catch {
    // Left as it is, the string gets the field's own message.
    return text;
  }
}
