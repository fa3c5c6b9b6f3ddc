import { inspect } from "node:util";
import { clip, describeError, isPlainObject, Observer } from "@vicander/core/internal";

const MAX_LENGTH = 2000;
const MAX_CAUSES = 5;

const inline = (value: object) =>
  inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY, maxStringLength: 200 });

function detailsOf(error: unknown): string {
  const { details, entity } = Object(error);
  // Those of an error about a model repeat its message, and add its identity, which may be personal.
  return entity === undefined && isPlainObject(details) && Object.keys(details).length > 0 ? ` ${inline(details)}` : "";
}

/** What is stored of a failure: what was thrown, its details and its chain of causes, with sensitive values masked. */
export function failureText(thrown: unknown): string {
  try {
    const masked = Observer.loggable(thrown);
    if (isPlainObject(masked)) return clip(`Thrown, and not an Error: ${inline(masked)}`, MAX_LENGTH);
    let text = describeError(thrown) + detailsOf(masked);
    let { cause, errors } = Object(masked);
    // A failed connection to a name with several addresses has no message, only `errors`.
    for (let depth = 0; (cause ?? errors?.[0]) !== undefined && depth < MAX_CAUSES; depth++) {
      const link: unknown = cause ?? errors[0];
      // Later lines are where a database library lists a statement's values.
      const [said = ""] = (
        isPlainObject(link) ? inline(link) : link instanceof Error ? describeError(link, 300) : clip(String(link), 300)
      ).split("\n");
      const repeats = link instanceof Error && link.message !== "" && text.includes(link.message);
      if (!repeats) text += `\nCaused by: ${said}${detailsOf(link)}`;
      ({ cause, errors } = Object(link));
    }
    return clip(text, MAX_LENGTH);
  } catch {
    return describeError(thrown);
  }
}
