/** A set that gives its least item at once, and takes logarithmic time to change. */
export class Heap<T> {
  readonly #items: T[] = [];
  readonly #positions = new Map<T, number>();

  /** What `compare` reads of an item must not change while the item is here. */
  constructor(private readonly compare: (left: T, right: T) => number) {}

  get first(): T | undefined {
    return this.#items[0];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#items.values();
  }

  add(item: T): this {
    if (!this.#positions.has(item)) this.#settle(item, this.#items.length);
    return this;
  }

  delete(item: T): void {
    const position = this.#positions.get(item);
    if (position === undefined) return;
    this.#positions.delete(item);
    const last = this.#items.pop();
    if (last !== undefined && last !== item) this.#settle(last, position);
  }

  /** Moves a gap up or down to where the item belongs, and puts it there. */
  #settle(item: T, start: number): void {
    let gap = start;
    const fillFrom = (position: number, sign: number) => {
      const other = this.#items[position];
      if (other === undefined || this.compare(other, item) * sign <= 0) return false;
      this.#put(other, gap);
      gap = position;
      return true;
    };
    while (gap > 0 && fillFrom((gap - 1) >> 1, 1));
    while (gap >= start && fillFrom(this.#lesserChildOf(gap), -1));
    this.#put(item, gap);
  }

  #lesserChildOf(position: number): number {
    const child = 2 * position + 1;
    const [left, right] = [this.#items[child], this.#items[child + 1]];
    return left !== undefined && right !== undefined && this.compare(right, left) < 0 ? child + 1 : child;
  }

  #put(item: T, position: number): void {
    this.#items[position] = item;
    this.#positions.set(item, position);
  }
}
