import { err, type Result } from "@vicander/core";
import {
  checkOptions,
  definitionError,
  FieldSet,
  modelCodecOf,
  option,
  Reading,
  violationsError,
} from "@vicander/core/internal";
import type { AggregateRoot } from "./inspection.js";

export interface RestoreOptions {
  /** The stored version, from 1 up. A save hands it back as `expectedVersion`. */
  readonly version: number;
}

/**
 * Makes an aggregate of stored data in its JSON form, as a repository does on loading: types are checked, no rule runs,
 * unknown keys are ignored, and no event is pending. Fails with `validation_failed`. For data from outside, use `parse`.
 *
 * @example restore(Order, { id: row.id, total: row.total }, { version: row.revision })
 */
export function restore<T extends AggregateRoot>(
  aggregate: new (sealed: never) => T,
  json: unknown,
  options: RestoreOptions,
): Result<T> {
  const model = modelCodecOf(aggregate);
  if (model?.kind !== "aggregate") throw definitionError("restore() takes a class made by aggregate().");
  checkOptions(`Restoring ${model.name}`, options, {
    version: option.required(option.integer(1, Number.MAX_SAFE_INTEGER)),
  });
  const reading = new Reading({ mode: "stored" });
  const values = FieldSet.of(model.fields).readWith(reading, json);
  if (values === Reading.INVALID)
    return err(violationsError("validation_failed", reading.violations, { entity: model.name }));
  // The codec is that of the class.
  return model.build({ ...values, version: options.version }, "stored") as Result<T>;
}
