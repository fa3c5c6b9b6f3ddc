import { InfrastructureError } from "@vicander/core";
import { FieldSet, type ModelCodec, Reading, type StoredDefinition } from "@vicander/core/internal";
import { type Database, postgresStore, type Stores } from "@vicander/postgres";
import { driverOf, layoutOf } from "@vicander/postgres/internal";
import { ownStorageOf } from "../config/load-config.js";
import { type Finding, finding, type Source } from "./source.js";

/** Builds it again as if from outside, so that every check and invariant runs, at any depth. */
function brokenRules(place: string, model: ModelCodec, aggregate: object): Finding[] {
  const id = String(Reflect.get(aggregate, "identity"));
  const fields = FieldSet.of(model.fields);
  try {
    const reading = new Reading({ mode: "json", keepTimestamps: true });
    const values = fields.readWith(reading, fields.encode(aggregate, {}));
    const violations =
      values === Reading.INVALID ? reading.violations : model.build(values, "json", true).error?.violations;
    return (violations ?? []).slice(0, 100).map(({ path, code, message }) => finding(place, id, path, code, message));
  } catch (error) {
    // Its message may quote a sensitive value.
    return [finding(place, id, [], "rule_threw", `a rule threw ${error instanceof Error ? error.name : "a value"}`)];
  }
}

/** Loads rows as the app's store does. */
function checkerOf(
  db: Database,
  table: unknown,
  definition: StoredDefinition,
  name: string,
  rules: boolean,
): Source["check"] {
  // It has a definition, so it was made to be stored.
  const store = postgresStore(db, { tables: [table as Stores<string>] })["~engine"];
  const rowsOf = definition.kind === "aggregate" ? store.aggregates : store.readModel;
  return async function check(keys: readonly string[], tenant: string): Promise<Finding[][]> {
    try {
      const loaded = await rowsOf(definition.name, tenant).load(driverOf(db).direct, keys);
      const model = rules && definition.kind === "aggregate" && definition.model;
      if (!model) return [];
      return loaded.map((each) => brokenRules(name, model, each)).filter((found) => found.length > 0);
    } catch (error) {
      if (!(error instanceof InfrastructureError) || error.code !== "invalid_stored_row") throw error;
      const { id, field, problem } = error.details;
      if (keys.length === 1) return [[finding(name, String(id), [field], "unreadable", String(problem))]];
      // One bad row fails the load of all, so the rest are read in ever smaller parts.
      const size = Math.ceil(keys.length / 16);
      const found: Finding[][] = [];
      for (let start = 0; start < keys.length; start += size)
        found.push(...(await check(keys.slice(start, start + size), tenant)));
      return found;
    }
  };
}

/** `undefined` for a table that neither `table()` nor `mapTable()` made. */
export function tableSource(db: Database, table: unknown, rules: boolean): Source | undefined {
  const own = ownStorageOf(table);
  const mapped = own?.inventory?.(db);
  if (own && mapped) {
    const check = checkerOf(db, table, own.definition, mapped.name, rules);
    return { ...mapped, key: "stored.key", size: "stored.size", check };
  }
  const layout = layoutOf(table);
  if (!layout) return undefined;
  const { definition, schema, columns } = layout;
  const name = schema ? `${schema}.${layout.name}` : layout.name;
  const key = layout.column(definition.key.name);
  // The size on disk would be that of the compressed value.
  const size = columns.map(({ sql }) => `coalesce(octet_length(stored.${sql}::text), 0)::bigint`).join(" + ");
  const tenant = layout.tenant && `stored.${layout.tenant.sql}`;
  return {
    name,
    tenant,
    everyTenant: layout.rowSecurity,
    sql: layout.sql,
    key: `stored.${key.sql}`,
    keyType: key.type,
    size,
    check: checkerOf(db, table, definition, name, rules),
  };
}
