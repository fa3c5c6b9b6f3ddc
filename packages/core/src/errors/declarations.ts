import { clip } from "./error-text.js";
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
