import type { ListPlan, StoredDefinition } from "@vicander/core/internal";
import { type Entry, RowIndex } from "./row-index.js";
import { COMMITTED, type Table } from "./table.js";

interface View {
  readonly index: RowIndex;
  /** The keys that have changed since it was last searched. */
  readonly stale: Set<string>;
}

/** Searches a table as one viewer sees it: an index of the committed rows, and one of those that it sees differently. */
export class TableIndex<Row> {
  readonly #views = new WeakMap<object, View>();

  constructor(
    private readonly table: Table<Row>,
    private readonly definition: StoredDefinition,
    private readonly entryOf: (key: string, row: Row) => Entry,
  ) {
    table.watch((key) => this.#views.get(COMMITTED)?.stale.add(key));
    table.watchDifferences((viewer, key) => this.#views.get(viewer)?.stale.add(key));
  }

  /** Rows that the viewer sees, among which are all that the plan selects. */
  candidates(viewer: object, plan: ListPlan): Entry[] {
    const own = this.table.differences(viewer);
    const wanted = plan.offset + (plan.limit ?? Number.POSITIVE_INFINITY);
    const committedKeys = () => this.table.entries(COMMITTED).map(([key]) => key);
    // One that the viewer does not see can wait, and may not decode.
    const committed = this.#refresh(COMMITTED, committedKeys, (key) => this.table.get(COMMITTED, key), own);
    const found = committed.candidates(plan, wanted + own.size).filter(({ key }) => !own.has(key));
    if (own.size === 0) return found;
    const differing = this.#refresh(
      viewer,
      () => own.keys(),
      (key) => own.get(key),
    );
    return [...found, ...differing.candidates(plan, wanted)];
  }

  #refresh(
    viewer: object,
    allKeys: () => Iterable<string>,
    rowOf: (key: string) => Row | undefined,
    skipped?: ReadonlyMap<string, unknown>,
  ): RowIndex {
    const view = this.#views.get(viewer) ?? { index: new RowIndex(this.definition), stale: new Set(allKeys()) };
    this.#views.set(viewer, view);
    for (const key of view.stale) {
      if (skipped?.has(key)) continue;
      const row = rowOf(key);
      view.index.set(key, row === undefined ? undefined : this.entryOf(key, row));
      view.stale.delete(key);
    }
    return view.index;
  }
}
