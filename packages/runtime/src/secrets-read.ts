import { type FieldSpec, MASK, SecretFinder, secretsOf, setMask } from "@vicander/core/internal";

/** Past this many, no more are kept, and every text is hidden whole. */
const MAX_VALUES = 100_000;

/** The sensitive values that one use case or delivery has read, any of which a library may quote when it fails. */
export class SecretsRead {
  readonly #specs = new Map<unknown, FieldSpec>();

  add(spec: FieldSpec, value: unknown): void {
    if (value !== null && this.#specs.size <= MAX_VALUES) this.#specs.set(value, spec);
  }

  /** Has them masked wherever `thrown` is logged or stored. Returns what to throw. */
  guard(thrown: unknown): unknown {
    if (this.#specs.size === 0) return thrown;
    let finder: SecretFinder | undefined;
    const mask = (text: string) => {
      if (this.#specs.size > MAX_VALUES) return MASK;
      finder ??= new SecretFinder([...this.#specs].flatMap(([value, spec]) => secretsOf(spec, value)));
      return finder.mask(text);
    };
    if (typeof thrown === "string") return mask(thrown);
    if (typeof thrown === "object" && thrown !== null) setMask(thrown, mask);
    return thrown;
  }
}
