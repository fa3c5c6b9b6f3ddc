import { suggest } from "./errors/error-text.js";
import { definitionError } from "./errors/making-errors.js";

export interface Fault {
  /** It completes "the option must be …". */
  readonly expected: string;
  /** The member of the option that is at fault, if it is not the whole. */
  readonly key?: string;
}

export interface OptionRule {
  readonly optional: boolean;
  readonly needed?: string | undefined;
  faultOf(value: unknown): Fault | undefined;
}

/** What options are made of. Each rule lets its option be left out, unless it is `required`. */
export interface OptionRules {
  /** For what is checked elsewhere. */
  readonly any: OptionRule;
  readonly flag: OptionRule;
  readonly text: OptionRule;
  readonly list: OptionRule;
  readonly callback: OptionRule;
  /** The default maximum is the longest delay a timer takes. */
  integer(min: number, max?: number): OptionRule;
  oneOf(...values: string[]): OptionRule;
  where(test: (value: unknown) => boolean, expected: string): OptionRule;
  /** `needed` completes "its owner needs …". Without it, the rule's own message is given. */
  required(rule: OptionRule, needed?: string): OptionRule;
}

const where: OptionRules["where"] = (test, expected) => ({
  optional: true,
  faultOf: (value) => (test(value) ? undefined : { expected }),
});
const ofType = (type: string, expected: string) => where((value) => typeof value === type, expected);

// Not Valibot's schemas: every model checks options, and they would add over a kilobyte to a browser's bundle.
export const option: OptionRules = {
  any: where(() => true, "anything"),
  flag: ofType("boolean", "true or false"),
  text: ofType("string", "text"),
  list: where(Array.isArray, "an array"),
  callback: ofType("function", "a function"),
  integer: (min, max = 2 ** 31 - 1) => ({
    optional: true,
    faultOf: (value) =>
      typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
        ? undefined
        : { expected: `a whole number from ${min} to ${max}, not ${String(value)}` },
  }),
  oneOf: (...values) =>
    where((value) => values.some((each) => each === value), values.map((value) => `"${value}"`).join(" or ")),
  where,
  required: (rule, needed) => ({ ...rule, optional: false, needed }),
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
    const value: unknown = Reflect.get(options, name);
    if (!rule || (value === undefined && rule.optional)) continue;
    const fault = rule.faultOf(value);
    if (!fault) continue;
    if (rule.needed) throw definitionError(`${owner} needs ${rule.needed}.`);
    const path = fault.key === undefined ? name : `${name}.${fault.key}`;
    throw definitionError(`${owner.replace(/,$/, "")}: ${path} must be ${fault.expected}.`);
  }
}
