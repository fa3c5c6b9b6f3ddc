import { Decimal, InfrastructureError, type Json } from "@vicander/core";
import type { ReadModelStorage, StoredDefinition } from "@vicander/core/internal";
import { type JsonRow, rowSource } from "./rows.js";
import { TenantTables } from "./tenants.js";
import { own } from "./transaction.js";

export function memoryReadModel(definition: StoredDefinition): (tenant?: string) => ReadModelStorage<undefined> {
  const tables = new TenantTables<JsonRow>(definition, "rows");

  function sumOf(row: JsonRow, field: string, amount: string): Json {
    const sum = String(Decimal.from(String(row[field] ?? 0)).add(amount));
    const spec = definition.fields[field]?.["~spec"];
    const json = spec?.type.kind === "integer" ? Number(sum) : sum;
    const problem = spec?.read(json, { mode: "stored" }).error;
    if (!problem) return json;
    throw new InfrastructureError(
      "invalid_row_change",
      `The projection "${definition.name}" cannot add to ${field}: the sum ${problem.message}. Give the field a wider type.`,
      { details: { projection: definition.name } },
    );
  }

  function sumsOf(row: JsonRow, amounts: Readonly<Record<string, string>>): JsonRow {
    return Object.fromEntries(Object.entries(amounts).map(([field, amount]) => [field, sumOf(row, field, amount)]));
  }

  return (tenant) => ({
    ...rowSource(definition, tables, tenant),
    async eraseTenant(transaction, erased, limit) {
      const rows = tables.of(erased);
      const keys = definition.tenant
        ? rows
            .entries(transaction)
            .slice(0, limit)
            .map(([key]) => key)
        : [];
      for (const key of keys.sort()) {
        await own(transaction).lock(rows, key);
        own(transaction).put(rows, key, undefined);
      }
      return keys.length;
    },
    async write(transaction, writes) {
      const rows = tables.of(tenant);
      for (const { key, ifMissing, ifPresent } of writes.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
        const row = await own(transaction).lock(rows, key);
        if (!row) own(transaction).put(rows, key, ifMissing);
        else if (ifPresent === "delete") own(transaction).put(rows, key, undefined);
        else own(transaction).put(rows, key, { ...row, ...ifPresent.set, ...sumsOf(row, ifPresent.add) });
      }
    },
  });
}
