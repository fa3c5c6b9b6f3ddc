/** A list that never changes and is cheap to add to, since a longer one shares the shorter. */
export class Trail<T> {
  #before: Trail<T> | undefined;
  /** The last item, or all of them if there is nothing before. */
  #items: readonly T[] = [];

  with(item: T): Trail<T> {
    const longer = new Trail<T>();
    longer.#before = this;
    longer.#items = [item];
    return longer;
  }

  /** Oldest first, frozen, and the same array each time. */
  get items(): readonly T[] {
    if (this.#before) {
      const added: T[] = [];
      let link: Trail<T> = this;
      for (; link.#before; link = link.#before) added.push(...link.#items);
      this.#items = [...link.#items, ...added.reverse()];
      // Or a trail that is read at each step would keep every one of those arrays alive.
      this.#before = undefined;
    }
    return Object.freeze(this.#items);
  }
}
