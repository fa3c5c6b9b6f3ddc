import type { StoredDefinition } from "@vicander/core/internal";
import { Table } from "./table.js";

/** One table for each tenant. Rows that have no tenant are under "". */
export class TenantTables<Row> {
  readonly all: Map<string, Table<Row>> = new Map();

  constructor(
    private readonly definition: StoredDefinition,
    private readonly what: string,
  ) {}

  of(given = ""): Table<Row> {
    const tenant = this.definition.tenant ? given : "";
    // Locks go by the table's name.
    const table = this.all.get(tenant) ?? new Table(JSON.stringify([this.what, this.definition.name, tenant]));
    this.all.set(tenant, table);
    return table;
  }
}
