import type { Scope } from "@vicander/core/internal";

type Storage = Scope["store"];

/** Notes which aggregates a command loads or saves, since its result may hold any part of them. */
export class Holdings {
  readonly #ids = new Map<string, Set<string>>();
  readonly store: Storage;

  constructor(store: Storage) {
    const aggregates: Storage["aggregates"] = (...given) => {
      const [type] = given;
      const storage = store.aggregates(...given);
      const ids = this.#ids.get(type) ?? new Set();
      this.#ids.set(type, ids);
      const noted = (rows: object[]) => {
        for (const row of rows) ids.add(String(Reflect.get(row, "identity")));
        return rows;
      };
      return {
        ...storage,
        load: (...parts) => storage.load(...parts).then(noted),
        lock: (...parts) => storage.lock(...parts).then(noted),
        select: (...parts) => storage.select(...parts).then(noted),
        save(...parts) {
          noted([parts[1]]);
          return storage.save(...parts);
        },
      };
    };
    this.store = { ...store, aggregates };
  }

  list(): [type: string, id: string][] {
    return [...this.#ids].flatMap(([type, ids]) => [...ids].map((id): [string, string] => [type, id]));
  }
}
