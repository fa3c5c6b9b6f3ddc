import { BusinessError, type Json, type Violation } from "@vicander/core";
import {
  annotate,
  describeError,
  encodeValue,
  type FieldSpec,
  MASK,
  type Member,
  toJson,
} from "@vicander/core/internal";

/** Shorter values count only as whole words, or a one-letter secret would hide nearly every message. */
const MIN_SUBSTRING_LENGTH = 4;
const MAX_CAUSES = 10;

function textsOf(json: Json, withKeys: boolean): string[] {
  if (typeof json === "string" || typeof json === "number") return [String(json)];
  if (typeof json !== "object" || json === null) return [];
  const keys = withKeys && !Array.isArray(json) ? Object.keys(json) : [];
  return [...keys, ...Object.values(json).flatMap((child) => textsOf(child, withKeys))];
}

function secretsOf(spec: FieldSpec, value: unknown): string[] {
  if (value === null || value === undefined) return [];
  const { item, members, kind } = spec.type;
  if (spec.sensitive) return textsOf(encodeValue(spec, value), kind === "map");
  if (item) return Object.values(value).flatMap((child) => secretsOf(item, child));
  return (members ?? []).flatMap(([key, member]) => secretsOf(member, Reflect.get(Object(value), key)));
}

/** The first step of a path is a field's name. Later ones may be the keys of a sensitive map. */
function keysIn(path: Violation["path"]): string[] {
  return path.slice(1).filter((step) => typeof step === "string");
}

function mentions(text: string, secret: string): boolean {
  if (secret.length >= MIN_SUBSTRING_LENGTH) return text.includes(secret);
  const words = (of: string) => ` ${of.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  return words(secret).trim() === "" ? text.includes(secret) : words(text).includes(words(secret));
}

/** Keeps the sensitive values that some models hold out of what users' code wrote about them. */
export class Secrets {
  readonly #secrets: readonly string[];

  constructor(members: readonly Member[], holders: readonly Readonly<Record<string, unknown>>[]) {
    const found = holders.flatMap((values) => members.flatMap(([key, spec]) => secretsOf(spec, values[key])));
    this.#secrets = [...new Set(found.map((secret) => secret.trim().toLowerCase()))].filter(Boolean);
  }

  /** A message that mentions a secret is replaced whole, since a gap in a known sentence would give the secret away. */
  cleanViolation<Code extends string>(violation: Violation<Code>): Violation<Code> {
    if (this.#secrets.length === 0) return violation;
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
    if (this.#secrets.length === 0) return error;
    const { kind: _, code, message, details, context, violations = [], ...subject } = error.toJSON();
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
      const texts = textsOf(toJson(value), true).map((text) => text.toLowerCase());
      return texts.some((text) => this.#secrets.some((secret) => mentions(text, secret)));
    } catch {
      // What has no JSON form cannot be shown to be clean.
      return true;
    }
  }
}
