import { BusinessError, type Json, type JsonObject } from "@vicander/core";
import { type AggregateDefinition, checkOptions, FieldSet, option, suggest } from "@vicander/core/internal";
import type { CasingCache } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Listed, ListedColumn } from "../listing/listed.js";
import { selectionOf } from "../tables/selecting.js";
import { type ChildTable, childTable } from "./child-table.js";
import { type ExistingColumn, ExistingTable } from "./existing-table.js";
import type { FieldColumn, Part } from "./field-column.js";
import { recordParts } from "./record-parts.js";
import type { TableMapping } from "./table-mapping.js";

function isTimeZone(timeZone: unknown): boolean {
  try {
    // PostgreSQL reads an offset such as +02:00 with the opposite sign.
    return typeof timeZone === "string" && /^[a-z]/i.test(timeZone) && Boolean(Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const isObject = (given: unknown) => typeof given === "object" && given !== null && !Array.isArray(given);

const OPTIONS = {
  columns: option.any,
  children: option.where(isObject, "an object, with an entry for each list that has a table"),
  version: option.required(option.text, 'version: the column that every writer advances, or "xmin" if there is none'),
  timeZone: option.where(isTimeZone, 'the name of a time zone, such as "Europe/Berlin"'),
  sequence: option.text,
};

/** Where each field of an aggregate is kept. Making one checks it against the drizzle tables. */
export class Mapping {
  readonly table: ExistingTable;
  readonly parts: ReadonlyMap<string, Part>;
  readonly children: readonly ChildTable[];
  /** One for each field of the identity. */
  readonly key: readonly FieldColumn[];
  /** The sets of columns in which no two rows may agree. */
  readonly unique: readonly (readonly ExistingColumn[])[];
  /** `undefined` for `xmin`. */
  readonly version: ExistingColumn | undefined;
  readonly sequence: string | undefined;

  constructor(
    readonly definition: AggregateDefinition,
    drizzle: PgTable,
    given: TableMapping<PgTable, unknown>,
    newCasing: () => CasingCache,
  ) {
    const owner = `The mapping of ${definition.name}`;
    checkOptions(owner, given, OPTIONS);
    const table = new ExistingTable(owner, drizzle, newCasing);
    const { columns = {}, children = {} } = given;
    const timeZone = given.timeZone?.toUpperCase() === "UTC" ? undefined : given.timeZone;
    const members = FieldSet.of(definition.fields).members.filter(([name]) => name !== "version");
    const own = members.filter(([name]) => !Object.hasOwn(children, name));
    this.table = table;
    this.sequence = given.sequence;
    this.version = given.version === "xmin" ? undefined : table.claim(given.version, "the version");
    if (this.version && !["integer", "numeric"].includes(this.version.type.family))
      throw table.misfit(
        `${table.label(this.version)} is ${this.version.type.declared}, and a version is a whole number. Use "xmin".`,
      );
    const lists = Object.entries(children).map(([name, child]) => {
      const spec = members.find(([field]) => field === name)?.[1];
      if (spec) return { name, spec, child };
      const names = members.map(([field]) => field);
      throw table.misfit(`"${name}" under children is no field. ${suggest(name, names)}`);
    });
    this.parts = recordParts(own, true, columns, { table, path: [], timeZone, optional: false });
    this.key = definition.key.parts.map((name) => this.#columnOf(name, "the identity"));
    const sets = definition.unique.map((set) => set.map((name) => this.#columnOf(name, "a unique set")));
    this.unique = [this.key, ...sets].map((set) => set.map(({ column }) => column));
    const time = this.key.find(({ listed }) => /^time/.test(listed.type));
    if (time && this.key.length > 1)
      throw table.misfit(`${table.label(time.column)} holds a time, which an identity of several fields cannot.`);
    table.checkFilled();
    this.children = lists.map(({ name, spec, child }) =>
      childTable(name, spec, child, { table, key: this.key, timeZone }),
    );
  }

  /** The identity, which ends every order. */
  get identity(): ListedColumn {
    const [only, second] = this.key;
    if (only && !second) return only.listed;
    const escaped = this.key.map(({ listed }) => {
      const text = selectionOf(listed.spec, listed.sql).sql;
      return `replace(replace(${text}, chr(92), chr(92) || chr(92)), ':', chr(92) || ':')`;
    });
    return { sql: `(${escaped.join(" || ':' || ")})`, type: "text", spec: this.definition.key.spec };
  }

  /** The fields as a filter or an order sees them. */
  listed(code: "invalid_filter" | "invalid_order"): Listed {
    const { name, key, fields } = this.definition;
    const column = (field: string): ListedColumn => {
      if (field === key.name) return this.identity;
      const spec = fields[field]?.["~spec"];
      if (field === "version" && this.version && spec)
        return { sql: `greatest(${this.version.sql}, 1)`, type: "bigint", spec };
      const found = this.parts.get(field)?.listed;
      if (found) return found;
      const message = `cannot be filtered or sorted, since the mapping of ${name} gives it neither a column nor sql`;
      const violations = [{ code, message, path: [code === "invalid_order" ? "order" : "filter", field], details: {} }];
      throw new BusinessError(code, `${field}: ${message}`, { violations });
    };
    return { column };
  }

  #columnOf(field: string, partOf: string): FieldColumn {
    const part = this.parts.get(field);
    if (part?.column && part.listed) return { ...part, column: part.column, listed: part.listed };
    throw this.table.misfit(`"${field}" is part of ${partOf}, so it needs a column of its own, with no conversion.`);
  }

  /** The fields of an identity, in JSON form. */
  identityParts(id: string): Json[] {
    const parts: JsonObject = Object(this.definition.modelClass).identityParts(id);
    return this.definition.key.parts.map((name) => parts[name] ?? null);
  }
}
