import { definitionError } from "../errors/making-errors.js";
import { checkOptions, option } from "../options.js";

const LIST = ["an array", Array.isArray] as const;
const FUNCTION = ["a function", (value: unknown) => typeof value === "function"] as const;
const EXPECTED = {
  commands: LIST,
  queries: LIST,
  resources: LIST,
  allowedHosts: LIST,
  allowedOrigins: LIST,
  authorize: FUNCTION,
  visible: FUNCTION,
  readOnly: ["true or false", (value: unknown) => typeof value === "boolean"] as const,
};

/** These options decide who may do what, and often come from the environment as text, which must not be guessed at. */
export function checkOptionTypes(owner: string, options: object): void {
  for (const [name, [expected, fits]] of Object.entries(EXPECTED)) {
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined && !fits(value)) throw definitionError(`${owner}: ${name} must be ${expected}.`);
  }
}

export function checkContextKeys(owner: string, context: object): void {
  checkOptions(owner, context, {
    actor: option.any,
    tenant: option.any,
    correlationId: option.any,
    causationId: option.any,
  });
}
