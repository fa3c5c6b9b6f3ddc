import { describeError } from "../errors/error-text.js";
import { BusinessError, type Violation } from "../errors/errors.js";
import { annotate } from "../errors/making-errors.js";
import { MASK, SecretFinder } from "../errors/secret-finder.js";
import type { Json } from "../values/json.js";
import type { FieldSpec, Member } from "./field-type.js";
import { toJson } from "./to-json.js";

const MAX_CAUSES = 10;

function textsOf(json: Json, withKeys: boolean): string[] {
  if (typeof json === "string" || typeof json === "number") return [String(json)];
  if (typeof json !== "object" || json === null) return [];
  const keys = withKeys && !Array.isArray(json) ? Object.keys(json) : [];
  return [...keys, ...Object.values(json).flatMap((child) => textsOf(child, withKeys))];
}

/** The texts that would give away the sensitive parts of a value. */
export function secretsOf(spec: FieldSpec, value: unknown): string[] {
  if (value === null || value === undefined) return [];
  const { item, members, kind } = spec.of(value).type;
  if (spec.sensitive) return textsOf(spec.encode(value, {}), kind === "map");
  if (item) return Object.values(value).flatMap((child) => secretsOf(item, child));
  return (members ?? []).flatMap(([key, member]) => secretsOf(member, Reflect.get(Object(value), key)));
}

/** The first step of a path is a field's name. Later ones may be the keys of a sensitive map. */
function keysIn(path: Violation["path"]): string[] {
  return path.slice(1).filter((step) => typeof step === "string");
}

/** Keeps the sensitive values that some models or inputs hold out of what users' code wrote about them. */
export class Secrets {
  readonly #finder: SecretFinder;

  constructor(members: readonly Member[], holders: readonly object[]) {
    const found = holders.flatMap((values) =>
      members.flatMap(([key, spec]) => secretsOf(spec, Reflect.get(values, key))),
    );
    this.#finder = new SecretFinder(found);
  }

  /** A message that mentions a secret is replaced whole, since a gap in a known sentence would give the secret away. */
  cleanViolation<Code extends string>(violation: Violation<Code>): Violation<Code> {
    if (this.#finder.isEmpty) return violation;
    const { code, message, path, details } = violation;
    const secretKey = keysIn(path).find((key) => this.#areIn(key));
    return {
      code,
      message: this.#areIn(message) ? `is not valid (${code})` : message,
      path: secretKey === undefined ? path : path.slice(0, path.indexOf(secretKey, 1)),
      details: this.#cleanDetails(details),
    };
  }

  /** The error itself if it is clean. Otherwise a new one, since the stack repeats the message. */
  cleanError<Code extends string>(error: BusinessError<Code>): BusinessError<Code> {
    if (this.#finder.isEmpty) return error;
    const { kind: _, code, message, details, context, entityId, violations = [], ...subject } = error.toJSON();
    const said = [
      message,
      details,
      violations.map((violation) => [violation.message, violation.details, keysIn(violation.path)]),
    ];
    const causes: string[] = [];
    for (let cause = error.cause; cause !== undefined && causes.length < MAX_CAUSES; cause = Object(cause).cause) {
      causes.push(describeError(cause));
    }
    if (!this.#areIn([said, causes])) return error;
    // An error's own code is typed as a plain string.
    const cleaned = new BusinessError(
      code as Code,
      this.#areIn(message) ? `The operation was refused (${code})` : message,
      {
        ...subject,
        ...(entityId !== undefined && !this.#areIn(entityId) && { entityId }),
        details: this.#cleanDetails(details),
        violations: error.violations.map((violation) => this.cleanViolation(violation)),
      },
    );
    return annotate(cleaned, { context });
  }

  #cleanDetails(details: Violation["details"]): Violation["details"] {
    return Object.fromEntries(Object.entries(details).map(([key, value]) => [key, this.#areIn(value) ? MASK : value]));
  }

  #areIn(value: unknown): boolean {
    try {
      return textsOf(toJson(value), true).some((text) => this.#finder.isIn(text));
    } catch {
      // What has no JSON form cannot be shown to be clean.
      return true;
    }
  }
}
