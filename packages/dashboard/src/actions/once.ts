const REMEMBERED = 200;

/**
 * Gives a request that is sent twice, as by a double click, the first one's answer. Run again, it would report that it
 * found nothing to do, or replay what has just failed again. A request that fails is forgotten, so it can be repeated.
 */
export class Once<T> {
  readonly #answers = new Map<string, Promise<T>>();

  run(key: string, work: () => Promise<T>): Promise<T> {
    const earlier = this.#answers.get(key);
    if (earlier) return earlier;
    const answer = work();
    this.#answers.set(key, answer);
    answer.catch(() => this.#answers.delete(key));
    const [oldest = key] = this.#answers.keys();
    if (this.#answers.size > REMEMBERED) this.#answers.delete(oldest);
    return answer;
  }
}
