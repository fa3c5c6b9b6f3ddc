import { clip, suggest } from "./error-text.js";
import { definitionError } from "./making-errors.js";

const MAX_NAME_LENGTH = 200;

/** Checks a name that will be stored. `what` reads like "A handler". */
export function checkName(what: string, name: string): void {
  if (typeof name !== "string" || name.trim() === "") {
    throw definitionError(`${what} has a blank name. Give it one that will not change, since it is stored.`);
  }
  if (name !== clip(name, MAX_NAME_LENGTH).trim() || /\p{Cc}/u.test(name)) {
    throw definitionError(
      `${what} is named ${JSON.stringify(clip(name, 60))}. Use at most ${MAX_NAME_LENGTH} printable characters, with no space around them.`,
    );
  }
}

/** Refuses a misspelled option, which would otherwise be ignored in silence. */
export function checkOptions(owner: string, options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw definitionError(`${owner} takes an object of options${known.length > 0 ? `: ${known.join(", ")}` : ""}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw definitionError(`${owner} has no option "${unknown}". ${suggest(unknown, known)}`);
}

/** The default maximum is the longest delay a timer takes. */
export function checkInteger(owner: string, option: string, value: unknown, min: number, max = 2 ** 31 - 1): void {
  if (value === undefined || (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max))
    return;
  throw definitionError(`${owner}: ${option} must be a whole number from ${min} to ${max}, not ${String(value)}.`);
}
