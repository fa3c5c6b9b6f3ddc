import { Decimal, InfrastructureError, type Json } from "@vicander/core";
import type { CellWrite, ReadModelDefinition, ReadModelStorage } from "@vicander/core/internal";
import { type JsonRow, rowSource } from "./rows.js";
import { Table } from "./table.js";
import { own } from "./transaction.js";

export function memoryReadModel(definition: ReadModelDefinition): ReadModelStorage<undefined> {
  const rows = new Table<JsonRow>(`rows of ${definition.name}`);

  function cellAfter(row: JsonRow, field: string, write: CellWrite): Json {
    if ("set" in write) return write.set;
    const sum = String(Decimal.from(String(row[field] ?? 0)).add(write.add));
    if (definition.fields[field]?.["~spec"].type.kind !== "integer") return sum;
    if (Number.isSafeInteger(Number(sum))) return Number(sum);
    throw new InfrastructureError(
      "invalid_row_change",
      `The projection "${definition.name}" cannot add to ${field}: the sum must be within ±${Number.MAX_SAFE_INTEGER}. Make it a field.bigint() or a field.decimal().`,
      { details: { projection: definition.name } },
    );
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
