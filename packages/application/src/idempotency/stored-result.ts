import { InfrastructureError } from "@vicander/core";
import { describeError, FieldSet, modelCodecOf, type Scope } from "@vicander/core/internal";
import { narrowOutput, outputFields } from "../output.js";
import type { UseCaseDefinition } from "../use-case.js";
import { fromTagged, type ModelLookup, toTagged } from "./tagged-json.js";

const MAX_RESULT_BYTES = 16 * 2 ** 20;
/** What `outbox.erase()` leaves of a result. */
export const ERASED_RESULT = '{"erased":true}';

/** Only declarations are searched, so that a process that never ran the command finds the same classes. */
function modelLookup({ input, output }: UseCaseDefinition, { definitions }: Scope["store"]): ModelLookup {
  let classes: unknown[] | undefined;
  return (name) => {
    classes ??= [
      output,
      ...definitions.flatMap((stored) => [
        stored.kind === "aggregate" && stored.modelClass,
        ...FieldSet.of(stored.fields).nestedModels(),
      ]),
      ...FieldSet.of(input).nestedModels(),
    ];
    return classes.find((modelClass) => modelCodecOf(modelClass)?.name === name);
  };
}

/**
 * The stored form is `{ "output": … }`, in the JSON form of declared fields, or else `{ "value": … }`, tagged. The request's
 * `hashes` go with it, where a node of format 1 passes over them.
 */
export function storeResult(
  useCase: UseCaseDefinition,
  store: Scope["store"],
  result: unknown,
  hashes: readonly string[],
): string {
  const refuse = (fault: string): never => {
    throw new InfrastructureError(
      "unstorable_result",
      `The command "${useCase.name}" was rolled back, because its result cannot be kept for its idempotency key: ${fault}. Declare the command's output, or return less.`,
    );
  };
  const fields = outputFields(useCase.output);
  const text = JSON.stringify(
    fields
      ? { hashes, output: FieldSet.of(fields).encode(Object(result)) }
      : { hashes, value: toTagged(result, modelLookup(useCase, store), refuse) },
  );
  return Buffer.byteLength(text) > MAX_RESULT_BYTES ? refuse("it is larger than 16 MiB") : text;
}

/** They come first, so a large or damaged result need not be parsed for them. */
export function hashesIn(text: string): string[] | undefined {
  return /^\{"hashes":\[[^\]]*/.exec(text)?.[0].match(/[0-9a-f]{64}/g) ?? undefined;
}

export function restoreResult(useCase: UseCaseDefinition, store: Scope["store"], text: string): unknown {
  try {
    const stored = JSON.parse(text);
    if ("value" in stored) return narrowOutput(useCase, fromTagged(stored.value, modelLookup(useCase, store)));
    const fields = outputFields(useCase.output);
    if (!fields) throw new Error("the command no longer declares output fields");
    return FieldSet.of(fields).read(stored.output, { mode: "stored" }).unwrap();
  } catch (cause) {
    throw new InfrastructureError(
      "unreadable_result",
      `The command "${useCase.name}" has already run with this idempotency key, and its result no longer fits the code (${describeError(cause)}). Give new fields a default.`,
      { cause },
    );
  }
}
