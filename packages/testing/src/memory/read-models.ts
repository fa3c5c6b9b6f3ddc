import { Decimal, InfrastructureError, type Json } from "@vicander/core";
import { type CellWrite, type ReadModelDefinition, type ReadModelStorage, readValue } from "@vicander/core/internal";
import { type JsonRow, rowSource } from "./rows.js";
import { Table } from "./table.js";
import { own } from "./transaction.js";

export function memoryReadModel(definition: ReadModelDefinition): ReadModelStorage<undefined> {
  const rows = new Table<JsonRow>(`rows of ${definition.name}`);

  function cellAfter(row: JsonRow, field: string, write: CellWrite): Json {
    if ("set" in write) return write.set;
    const sum = String(Decimal.from(String(row[field] ?? 0)).add(write.add));
    const spec = definition.fields[field]?.["~spec"];
    const json = spec?.type.kind === "integer" ? Number(sum) : sum;
    const problem = spec && readValue(spec, json, { mode: "stored" }).error;
    if (!problem) return json;
    throw new InfrastructureError(
      "invalid_row_change",
      `The projection "${definition.name}" cannot add to ${field}: the sum ${problem.message}. Give the field a wider type.`,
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
