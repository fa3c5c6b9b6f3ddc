import { createHmac } from "node:crypto";
import type { Fields } from "@vicander/core";
import { FieldSet } from "@vicander/core/internal";
import { type Counts, inFormat1, isMeant, ofMembers, textOf } from "./canonical-input.js";
import { toTagged } from "./tagged-json.js";

/** One call's input: as the caller gave it, and once read. */
export interface Request {
  readonly key: string;
  readonly given: unknown;
  readonly input: object;
}

/** A key of format 1 is tried without each choice of this many defaults, any of which may be newer than it. */
const NEWER_DEFAULTS = 6;

/**
 * Hashes by which a retry is told from another request. They depend on the key, which is never stored, so that the table
 * is no help in guessing a password that was in the input.
 */
export class Fingerprint {
  /** The only one that a node of format 1 compares. */
  readonly inputHash: string;
  /**
   * Of what was meant, so that spelling and the order of keys do not count; and of what was sent, which no change of the
   * fields can alter.
   */
  readonly hashes: readonly string[];

  constructor(
    private readonly fields: Fields,
    private readonly request: Request,
  ) {
    this.inputHash = this.#hashOf(inFormat1);
    this.hashes = [this.#hashOf(isMeant), ...this.#hashOfSent()];
  }

  matches(inputHash: string, hashes: readonly string[] | undefined): boolean {
    if (inputHash === this.inputHash) return true;
    return hashes ? hashes.some((hash) => this.hashes.includes(hash)) : this.#matchesFormat1(inputHash);
  }

  #matchesFormat1(inputHash: string): boolean {
    const unused = new Set<string>();
    this.#hashOf((member) => {
      if (inFormat1(member) && !isMeant(member)) unused.add(member.path);
      return inFormat1(member);
    });
    const choices: string[][] = [[]];
    for (const path of [...unused].slice(-NEWER_DEFAULTS)) choices.push(...choices.map((choice) => [...choice, path]));
    return choices.some(
      (newer) =>
        inputHash === this.#hashOf((member) => inFormat1(member) && (!newer.includes(member.path) || isMeant(member))),
    );
  }

  #hashOf(counts: Counts): string {
    const { input, given } = this.request;
    const root = { owner: undefined, path: "", value: input, given: given ?? {} };
    return this.#hash(textOf(ofMembers(FieldSet.of(this.fields).members, root, counts)));
  }

  /** None if it holds an instance of a class, whose content only its field knows. */
  #hashOfSent(): string[] {
    const opaque = Symbol();
    const refuse = (): never => {
      throw opaque;
    };
    try {
      return [this.#hash(JSON.stringify(["sent", toTagged(this.request.given ?? {}, () => undefined, refuse)]))];
    } catch (thrown) {
      if (thrown === opaque) return [];
      throw thrown;
    }
  }

  #hash(text: string): string {
    return createHmac("sha256", this.request.key).update(text).digest("hex");
  }
}
