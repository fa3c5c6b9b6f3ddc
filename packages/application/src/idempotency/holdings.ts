import type { Scope } from "@vicander/core/internal";

type Storage = Scope["store"];
type EveryTenant = ReturnType<ReturnType<Storage["aggregates"]>["everyTenant"]>;

const identityOf = (row: object) => String(Reflect.get(row, "identity"));

/** Notes which aggregates a command loads or saves, since its result may hold any part of them. */
export class Holdings {
  readonly #ids = new Map<string, Set<string>>();
  readonly store: Storage;

  constructor(store: Storage) {
    const aggregates: Storage["aggregates"] = (...given) => {
      const [type] = given;
      const storage = store.aggregates(...given);
      const noted = (rows: object[]) => {
        for (const row of rows) this.#note(type, identityOf(row));
        return rows;
      };
      return {
        ...storage,
        load: (...parts) => storage.load(...parts).then(noted),
        lock: (...parts) => storage.lock(...parts).then(noted),
        select: (...parts) => storage.select(...parts).then(noted),
        everyTenant: () => this.#across(storage.everyTenant(), type),
        save(...parts) {
          noted([parts[1]]);
          return storage.save(...parts);
        },
      };
    };
    const readModel: Storage["readModel"] = (...given) => {
      const storage = store.readModel(...given);
      return { ...storage, everyTenant: () => this.#across(storage.everyTenant()) };
    };
    this.store = { ...store, aggregates, readModel };
  }

  list(): [type: string, id: string][] {
    return [...this.#ids].flatMap(([type, ids]) => [...ids].map((id): [string, string] => [type, id]));
  }

  #note(type: string, id: string): void {
    this.#ids.set(type, (this.#ids.get(type) ?? new Set<string>()).add(id));
  }

  /** These rows are not the key's own tenant's, so each is noted with its owner. Erasure looks for the same names. */
  #across(source: EveryTenant, type?: string): EveryTenant {
    const select: EveryTenant["select"] = async (...parts) => {
      const rows = await source.select(...parts);
      for (const row of rows) {
        const tenant = source.tenantOf(row) ?? "";
        this.#note("/", tenant);
        if (type) this.#note(`${type}/${tenant}`, identityOf(row));
      }
      return rows;
    };
    return { ...source, select };
  }
}
