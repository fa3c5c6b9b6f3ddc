import * as v from "valibot";
import { suggest } from "./errors/error-text.js";
import { definitionError } from "./errors/making-errors.js";

/** The schema of one option. Its message completes "the option must be …". */
export type OptionRule = v.GenericSchema<unknown>;

/** What options are made of. Each rule lets its option be left out, unless it is `required`. */
export interface OptionRules {
  /** For what is checked elsewhere. */
  readonly any: OptionRule;
  readonly flag: OptionRule;
  readonly text: OptionRule;
  readonly list: OptionRule;
  readonly callback: OptionRule;
  /** A list of event types. */
  readonly events: OptionRule;
  /** Dependencies by name. */
  readonly uses: OptionRule;
  /** The default maximum is the longest delay a timer takes. */
  integer(min: number, max?: number): OptionRule;
  oneOf(...values: string[]): OptionRule;
  where(test: (value: unknown) => boolean, expected: string): OptionRule;
  /** `needed` completes "its owner needs …". Without it, the rule's own message is given. */
  required(rule: OptionRule, needed?: string): OptionRule;
}

const isEventList = (list: unknown) =>
  Array.isArray(list) && list.length > 0 && list.every((type) => type?.["~upcast"]);

export const option: OptionRules = {
  any: v.unknown(),
  flag: v.optional(v.boolean("true or false")),
  text: v.optional(v.string("text")),
  list: v.optional(v.custom(Array.isArray, "an array")),
  callback: v.optional(v.function("a function")),
  events: v.custom(isEventList, "a list of one or more events made by event()"),
  uses: v.optional(
    v.record(
      v.string(),
      v.custom(
        (used) => Boolean(Object(used)["~binding"]),
        "a repository, port, projection or use case. If it is imported, look for an import cycle",
      ),
      "an object of dependencies",
    ),
  ),
  integer(min, max = 2 ** 31 - 1) {
    const expected = ({ input }: { input: unknown }) => `a whole number from ${min} to ${max}, not ${String(input)}`;
    return v.optional(v.message(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), expected));
  },
  oneOf: (...values) => v.optional(v.picklist(values, values.map((value) => `"${value}"`).join(" or "))),
  where: (test, expected) => v.optional(v.custom(test, expected)),
  required(rule, needed) {
    const present = v.isOfType("optional", rule) ? Reflect.get(rule, "wrapped") : rule;
    return needed === undefined ? present : v.pipe(present, v.description(needed));
  },
};

/** Throws `invalid_definition` for an option that breaks its rule, and for a misspelled one, which would be ignored. */
export function checkOptions(owner: string, options: unknown, rules: Readonly<Record<string, OptionRule>>): void {
  if (typeof options !== "object" || options === null) {
    const known = Object.keys(rules).join(", ");
    throw definitionError(`${owner} takes an object of options${known && `: ${known}`}.`);
  }
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(rules, name));
  if (unknown !== undefined) {
    throw definitionError(`${owner} has no option "${unknown}". ${suggest(unknown, Object.keys(rules))}`);
  }
  for (const name in rules) {
    const rule = rules[name];
    // Some options are checked at every call or operation, so what cannot fail is not parsed.
    if (!rule || rule === option.any) continue;
    const issue = v.safeParse(rule, Reflect.get(options, name)).issues?.[0];
    if (!issue) continue;
    const needed = v.getDescription(rule);
    if (needed) throw definitionError(`${owner} needs ${needed}.`);
    const path = [name, v.getDotPath(issue) ?? []].flat().join(".");
    throw definitionError(`${owner.replace(/,$/, "")}: ${path} must be ${issue.message}.`);
  }
}
