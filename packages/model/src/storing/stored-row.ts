import { err, InfrastructureError, type Json, type JsonObject, ok, type Result } from "@vicander/core";
import { FieldSet, type ModelCodec, Reading, violationsError } from "@vicander/core/internal";
import { type State, type StoredRow, stateOf } from "../model.js";
import { Counterparts, holdsRecords } from "./counterparts.js";
import { Merge } from "./merge.js";
import { storedValue } from "./stored-value.js";

/** The aggregate of a stored row, which remembers the row. */
export function restoreRow(
  model: ModelCodec,
  json: JsonObject,
  exactly: StoredRow["exactly"],
  tenant?: string,
  fingerprint?: number,
): Result<object> {
  const reading = new Reading({ mode: "stored" });
  const values = FieldSet.of(model.fields).readWith(reading, json);
  if (values === Reading.INVALID) return err(violationsError("validation_failed", reading.violations));
  const aggregate = model.build(values, "stored").unwrap();
  // No one else has seen this state yet.
  Object.assign(Object(stateOf(aggregate)), {
    row: { values, exactly, written: {}, invented: reading.invented, tenant, fingerprint },
  });
  return ok(aggregate);
}

/** For an aggregate that has a version and was never loaded, as from `parse` with `keepVersion`. */
export async function rowBehind({ values }: State, loading: Promise<object[]>): Promise<StoredRow | undefined> {
  try {
    const row = stateOf((await loading)[0])?.row;
    return row?.values.version === values.version ? row : undefined;
  } catch (error) {
    // Saving over it whole is a way to mend it.
    if (error instanceof InfrastructureError && error.code === "invalid_stored_row") return undefined;
    throw error;
  }
}

/** The cells that a save must write, and the row as it will then be. With no `row`, that is every cell. */
export function changesOf(
  aggregate: object,
  { declaration, values }: State,
  row: StoredRow | undefined,
): { cells: JsonObject; row: StoredRow } {
  if (!row) {
    const cells = declaration.stored.encode(aggregate);
    return { cells, row: { values, exactly: () => undefined, written: cells, invented: false } };
  }
  const { members } = declaration.stored;
  const cellOf = (key: string) => (Object.hasOwn(row.written, key) ? row.written[key] : row.exactly(key));
  const counterparts = new Counterparts(() =>
    members
      .filter(([, spec]) => holdsRecords(spec))
      .map(([key, spec]) => [spec, storedValue(row.values[key], cellOf(key))]),
  );
  const merge = new Merge(counterparts, row.invented);
  const cells: Record<string, Json> = {};
  for (const [key, spec] of members) {
    // Read from the instance, a sensitive value is noted, and so hidden in what the database may say of the row.
    if (spec.sensitive) Reflect.get(aggregate, key);
    const cell = merge.member(spec, values[key], row.values[key], () => cellOf(key));
    if (cell !== undefined) cells[key] = cell;
  }
  return { cells, row: { values, exactly: row.exactly, written: { ...row.written, ...cells }, invented: false } };
}
