import { Decimal, type Json } from "@vicander/core";
import type { CellWrite, ReadModelDefinition, ReadModelStorage } from "@vicander/core/internal";
import { type JsonRow, rowSource } from "./rows.js";
import { Table } from "./table.js";
import { own } from "./transaction.js";

export function memoryReadModel(definition: ReadModelDefinition): ReadModelStorage<undefined> {
  const rows = new Table<JsonRow>(`rows of ${definition.name}`);

  function cellAfter(row: JsonRow, field: string, write: CellWrite): Json {
    if ("set" in write) return write.set;
    const kind = definition.fields[field]?.["~spec"].type.kind;
    if (kind === "integer" || kind === "float") return Number(row[field] ?? 0) + Number(write.add);
    return String(Decimal.from(String(row[field] ?? 0)).add(write.add));
  }

  function changed(row: JsonRow, writes: Readonly<Record<string, CellWrite>>): JsonRow {
    const cells = Object.entries(writes).map(([field, write]) => [field, cellAfter(row, field, write)]);
    return { ...row, ...Object.fromEntries(cells) };
  }

  return {
    ...rowSource(definition, rows),
    async write(transaction, writes) {
      for (const { key, ifMissing, ifPresent } of writes.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
        const row = await own(transaction).lock(rows, key);
        if (!row) own(transaction).put(rows, key, ifMissing);
        else own(transaction).put(rows, key, ifPresent === "delete" ? undefined : changed(row, ifPresent));
      }
    },
  };
}
