/** Leasing ahead is for handlers quicker than this, to which a round trip between deliveries is a real loss. */
const QUICK_MS = 100;
const MOST_AHEAD_PER_TURN = 4;
const PATIENCE_MS = 250;

/** Lets so many leased deliveries run at once, while a few more wait, so that a turn never waits for the database. */
export class Turns {
  readonly #size: number;
  readonly #patienceMs: number;
  readonly #waiting = new Set<() => void>();
  /** When the latest quick deliveries ended, oldest first. */
  readonly #quickEnds: number[] = [];
  #taken = 0;

  constructor(size: number, leaseMs: number) {
    this.#size = size;
    this.#patienceMs = Math.min(PATIENCE_MS, leaseMs / 2);
  }

  /** How many deliveries may wait: as many as have just been quick, so none once the handler slows down. */
  get ahead(): number {
    const since = performance.now() - QUICK_MS;
    while ((this.#quickEnds[0] ?? since) < since) this.#quickEnds.shift();
    return this.#quickEnds.length;
  }

  /** Runs `work` in its turn, and resolves with its result. What has waited too long gives `undefined` instead. */
  async run<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.#taken < this.#size) this.#taken++;
    else if (!(await this.#wait())) return undefined;
    const startedAt = performance.now();
    try {
      return await work();
    } finally {
      const now = performance.now();
      if (now - startedAt < QUICK_MS) this.#quickEnds.push(now);
      if (this.#quickEnds.length > this.#size * MOST_AHEAD_PER_TURN) this.#quickEnds.shift();
      this.#passOn();
    }
  }

  #passOn(): void {
    this.#taken--;
    for (const offer of this.#waiting) {
      if (this.#taken === this.#size) return;
      offer();
    }
  }

  #wait(): Promise<boolean> {
    const deadline = performance.now() + this.#patienceMs;
    return new Promise((resolve) => {
      const leave = (hasTurn: boolean) => {
        clearTimeout(timer);
        this.#waiting.delete(offer);
        if (hasTurn) this.#taken++;
        resolve(hasTurn);
      };
      // After a freeze the offer may come before the timer, and by then the lease may be another worker's.
      const offer = () => leave(performance.now() < deadline);
      const timer = setTimeout(leave, this.#patienceMs, false);
      this.#waiting.add(offer);
    });
  }
}
