import { createHash } from "node:crypto";

/** A number in [0, 1) that depends only on its arguments, so that every process draws the same. */
export function draw(...key: readonly (string | number)[]): number {
  return createHash("sha256").update(key.join("/")).digest().readUInt32BE() / 2 ** 32;
}

/** A repeatable sequence of choices. */
export class Random {
  #drawn = 0;

  constructor(private readonly key: string) {}

  next(): number {
    return draw(this.key, this.#drawn++);
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.below(choices.length)];
    if (choice === undefined) throw new RangeError("There is nothing to pick from.");
    return choice;
  }

  /** `count` of the items, in rounds that each have every item once. */
  dealt<T>(items: readonly T[], count: number): T[] {
    return Array.from({ length: Math.ceil(count / items.length) }, () => this.shuffled(items))
      .flat()
      .slice(0, count);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.next() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
