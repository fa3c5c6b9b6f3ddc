// The checks of the framework's own fields. Valibot's would bring its runtime into every browser's bundle.
import type * as v from "valibot";

function check<T>(type: string, message: string, passes: (value: T) => boolean): v.GenericValidation<T> {
  const run = ({ value }: { value: T }) => (passes(value) ? {} : { issues: [{ message }] });
  // A field asks a check for no more than this.
  return { kind: "validation", type, message, "~run": run } as unknown as v.GenericValidation<T>;
}

export const lengthUpTo = (max: number): v.GenericValidation<string>[] => [
  check("non_empty", "must not be empty", (text) => text !== ""),
  check("max_length", `must have at most ${max} characters`, (text) => text.length <= max),
];

export const within = (min: number, max: number): v.GenericValidation<number> =>
  check("range", `must be from ${min} to ${max}`, (value) => value >= min && value <= max);
