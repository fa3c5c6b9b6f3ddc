export const MASK = "[hidden]";

/** Shorter secrets count only as whole words, or a one-letter one would hide nearly every message. */
const PREFIX_LENGTH = 4;
/** A long secret is also known by its start, since messages cut what they quote. */
const TELLING_LENGTH = 64;
const TWO_LETTERS = /^[\p{L}\p{N}]{2}$/u;

// "İ" is the one character that grows in lower case, which would shift every position after it.
const fold = (text: string) => text.replaceAll("İ", "I").toLowerCase();

/** As it is, and as a message would quote it from JSON or from a URL. */
function spellingsOf(secret: string): string[] {
  const whole = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())];
  return whole.flatMap((spelling) => [spelling, spelling.slice(0, TELLING_LENGTH)]);
}

function splitsWord(text: string, at: number): boolean {
  return at > 0 && TWO_LETTERS.test(text.slice(at - 1, at + 1));
}

/** Finds secrets in a text, whatever their case, in a time that does not grow with their number. */
export class SecretFinder {
  readonly #secrets: ReadonlySet<string>;
  readonly #lengthsByPrefix = new Map<string, Set<number>>();

  constructor(secrets: readonly string[]) {
    const trimmed = secrets.map((secret) => secret.trim()).filter(Boolean);
    this.#secrets = new Set(trimmed.flatMap(spellingsOf).map(fold));
    for (const secret of this.#secrets) {
      const prefix = secret.slice(0, PREFIX_LENGTH);
      this.#lengthsByPrefix.set(prefix, (this.#lengthsByPrefix.get(prefix) ?? new Set()).add(secret.length));
    }
  }

  get isEmpty(): boolean {
    return this.#secrets.size === 0;
  }

  isIn(text: string): boolean {
    return !this.#spansIn(text).next().done;
  }

  mask(text: string): string {
    let masked = "";
    let done = 0;
    for (const [start, end] of this.#spansIn(text)) {
      if (start >= done) masked += text.slice(done, start) + MASK;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  }

  *#spansIn(given: string): Generator<[start: number, end: number]> {
    const text = fold(given);
    for (let start = 0; start < text.length; start++) {
      for (let end = start + 1; end < start + PREFIX_LENGTH && end <= text.length; end++) {
        if (this.#secrets.has(text.slice(start, end)) && !splitsWord(text, start) && !splitsWord(text, end))
          yield [start, end];
      }
      if (start + PREFIX_LENGTH > text.length) continue;
      for (const length of this.#lengthsByPrefix.get(text.slice(start, start + PREFIX_LENGTH)) ?? []) {
        if (start + length <= text.length && this.#secrets.has(text.slice(start, start + length)))
          yield [start, start + length];
      }
    }
  }
}
