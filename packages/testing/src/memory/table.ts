/** Rows that differ from the committed ones; `undefined` hides a row. */
type Overlay<Row> = Map<string, Row | undefined>;
type Watcher<Row> = (key: string, before: Row | undefined, after: Row | undefined) => void;

/** A viewer that sees the committed rows and no others. */
export const COMMITTED: object = {};

/** Committed rows by key, and how each open transaction sees them differently. */
export class Table<Row> {
  /** The keys that open transactions have locked. */
  readonly locked: Set<string> = new Set();
  readonly #committed = new Map<string, Row>();
  readonly #overlays = new WeakMap<object, Overlay<Row>>();
  readonly #watchers: Watcher<Row>[] = [];
  readonly #differenceWatchers: ((viewer: object, key: string) => void)[] = [];

  constructor(readonly name: string) {}

  /** Tells the watcher of each row that is committed from now on. */
  watch(watcher: Watcher<Row>): void {
    this.#watchers.push(watcher);
  }

  /** Tells the watcher of each change to a viewer's `differences`. */
  watchDifferences(watcher: (viewer: object, key: string) => void): void {
    this.#differenceWatchers.push(watcher);
  }

  /** The rows that the viewer sees differently from the committed ones. */
  differences(viewer: object): ReadonlyMap<string, Row | undefined> {
    return this.#overlays.get(viewer) ?? new Map();
  }

  get(viewer: object, key: string): Row | undefined {
    const overlay = this.#overlays.get(viewer);
    return overlay?.has(key) ? overlay.get(key) : this.#committed.get(key);
  }

  entries(viewer: object): [key: string, row: Row][] {
    const rows = new Map([...this.#committed, ...(this.#overlays.get(viewer) ?? [])]);
    return [...rows].filter((entry): entry is [string, Row] => entry[1] !== undefined);
  }

  /** Changes a row for `writer` alone, and returns the function that undoes it. */
  stage(writer: object, key: string, row: Row | undefined): () => void {
    const overlay = this.#overlayOf(writer);
    const [wasStaged, earlier] = [overlay.has(key), overlay.get(key)];
    const change = (isStaged: boolean, staged: Row | undefined) => {
      if (isStaged) overlay.set(key, staged);
      else overlay.delete(key);
      for (const watcher of this.#differenceWatchers) watcher(writer, key);
    };
    change(true, row);
    return () => change(wasStaged, earlier);
  }

  /** Shows `writer`'s rows to everyone but `snapshots`, which keep those they had. */
  commit(writer: object, snapshots: ReadonlySet<object>): void {
    for (const [key, row] of this.#overlayOf(writer)) {
      for (const snapshot of snapshots) this.stage(snapshot, key, this.get(snapshot, key));
      for (const watcher of this.#watchers) watcher(key, this.#committed.get(key), row);
      if (row === undefined) this.#committed.delete(key);
      else this.#committed.set(key, row);
    }
  }

  #overlayOf(viewer: object): Overlay<Row> {
    const overlay = this.#overlays.get(viewer) ?? new Map();
    this.#overlays.set(viewer, overlay);
    return overlay;
  }
}
