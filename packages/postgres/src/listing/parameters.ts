import type { ListedColumn } from "./listed.js";

/** Collects a statement's values, and gives the SQL that stands for each. */
export class Parameters {
  constructor(readonly values: (string | null)[]) {}

  text(text: string): string {
    return `$${this.values.push(text)}::text`;
  }

  /** The JSON form of every scalar is text that its column's type can parse. */
  value(column: ListedColumn, value: unknown): string {
    const parameter = this.text(String(column.spec.encode(value)));
    return column.type === "text" ? parameter : `${parameter}::${column.type}`;
  }
}
