/** One broken rule. `path` leads to the field it is about, and is empty for a rule about the whole subject. */
export interface Violation<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  readonly path: readonly (string | number)[];
  readonly details: Readonly<Record<string, unknown>>;
}

export interface VicanderErrorOptions extends ErrorOptions {
  details?: Readonly<Record<string, unknown>>;
  entity?: string;
  entityId?: string;
  operation?: string;
}

/** The JSON form of an error. It leaves out `cause` and the stack. */
export interface ErrorJson {
  kind: "business" | "infrastructure";
  code: string;
  message: string;
  entity?: string;
  entityId?: string;
  operation?: string;
  details: Readonly<Record<string, unknown>>;
  context: Readonly<Record<string, unknown>>;
  violations?: readonly Violation[];
}

// A registered symbol, so that `instanceof` also recognises errors made by another copy of this package.
const KIND = Symbol.for("vicander.error");
const BASE_CLASS = Symbol("base class");

/** `JSON.stringify` throws on a bigint, and the limit of a rule on a bigint field is a natural detail. */
function withoutBigints(details: Violation["details"]): Violation["details"] {
  return Object.fromEntries(
    Object.entries(details).map(([key, value]) => [key, typeof value === "bigint" ? String(value) : value]),
  );
}

export abstract class VicanderError extends Error {
  abstract readonly kind: "business" | "infrastructure";
  readonly code: string;
  /** The declared name of the model it happened to. */
  declare readonly entity?: string;
  declare readonly entityId?: string;
  declare readonly operation?: string;
  readonly details: Readonly<Record<string, unknown>>;
  /** Where it happened, such as `{ command: "AddItem" }`. */
  readonly context: Readonly<Record<string, unknown>> = {};

  constructor(code: string, message: string, options: VicanderErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.details = options.details ?? {};
    if (options.entity !== undefined) this.entity = options.entity;
    if (options.entityId !== undefined) this.entityId = options.entityId;
    if (options.operation !== undefined) this.operation = options.operation;
  }

  toJSON(): ErrorJson {
    const { kind, code, message, entity, entityId, operation, details, context } = this;
    const subject = { ...(entity && { entity }), ...(entityId && { entityId }), ...(operation && { operation }) };
    return { kind, code, message, ...subject, details: withoutBigints(details), context };
  }
}

/** The domain said no. Trying again gives the same answer. */
export class BusinessError<Code extends string = string> extends VicanderError {
  readonly kind = "business" as const;
  /** Every broken rule. An error made without any has one, of its own code and message. */
  readonly violations: readonly Violation<Code>[];

  constructor(
    code: Code,
    message: string,
    options?: VicanderErrorOptions & { violations?: readonly Violation<Code>[] },
  ) {
    super(code, message, options);
    this.violations = options?.violations ?? [{ code, message, path: [], details: this.details }];
  }

  /** Whether the error, or one of its violations, has this code. */
  has(code: Code): boolean {
    return this.code === code || this.violations.some((violation) => violation.code === code);
  }

  /** Messages by dotted path, for a form. Rules about the whole subject are under `""`. */
  messagesByField(): Record<string, string[]> {
    const messages = new Map<string, string[]>();
    for (const { path, message } of this.violations) {
      const key = path.join(".");
      const known = messages.get(key);
      if (known) known.push(message);
      else messages.set(key, [message]);
    }
    return Object.fromEntries(messages);
  }

  override toJSON(): ErrorJson {
    const violations = this.violations.map((violation) => ({
      ...violation,
      details: withoutBigints(violation.details),
    }));
    return { ...super.toJSON(), violations };
  }
}

/** The system failed, or was set up wrongly. Nothing is wrong with the request. */
export class InfrastructureError extends VicanderError {
  readonly kind = "infrastructure" as const;
}

function recognise(base: { prototype: object }, name: string, kind?: string): void {
  Object.defineProperties(base.prototype, { name: { value: name, writable: true }, [KIND]: { value: kind } });
  Object.defineProperties(base, {
    [BASE_CLASS]: { value: true },
    [Symbol.hasInstance]: {
      value(this: object, value: unknown): boolean {
        // A user's subclass inherits this method, and must keep the ordinary meaning.
        if (!Object.hasOwn(this, BASE_CLASS)) return Function.prototype[Symbol.hasInstance].call(this, value);
        const found: unknown = typeof value === "object" && value !== null ? Reflect.get(value, KIND) : undefined;
        return found !== undefined && (kind === undefined || found === kind);
      },
    },
  });
}

recognise(VicanderError, "VicanderError");
recognise(BusinessError, "BusinessError", "business");
recognise(InfrastructureError, "InfrastructureError", "infrastructure");
