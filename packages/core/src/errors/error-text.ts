import { isBuiltIn } from "../values/built-ins.js";
import { maskOf } from "./error-masks.js";
import { VicanderError } from "./errors.js";

/** Cuts text to a length and replaces what PostgreSQL cannot store: NUL, and half a surrogate pair. */
export function clip(text: string, maxLength: number): string {
  const cut = text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
  return cut.replaceAll("\0", "\ufffd").toWellFormed();
}

/** Anything thrown, as text that is safe to store. */
export function describeError(error: unknown, maxLength = 2000): string {
  try {
    const mask = maskOf(error) ?? String;
    if (error instanceof VicanderError) return clip(`${error.code}: ${mask(error.message)}`, maxLength);
    if (isBuiltIn(error, "Error")) return clip(`${error.name}: ${mask(error.message)}`, maxLength);
    return clip(`Thrown, and not an Error: ${mask(String(error))}`, maxLength);
  } catch {
    return "Thrown, and cannot be turned into text";
  }
}

/** Levenshtein's. The libraries for it are made for speed, at several times the size in a browser's bundle. */
function editDistance(from: string, to: string): number {
  let row = to.split("").map((_, index) => index + 1);
  let last = row.length;
  for (const [done, letter] of from.split("").entries()) {
    let diagonal = done;
    last = done + 1;
    row = row.map((above, index) => {
      last = Math.min(above + 1, last + 1, diagonal + (letter === to[index] ? 0 : 1));
      diagonal = above;
      return last;
    });
  }
  return last;
}

/** A sentence that suggests the known name closest to a mistyped one, or else lists them. */
export function suggest(given: string, known: readonly string[]): string {
  const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  const typed = plain(given.slice(0, 100));
  const distances = known.map((name) => editDistance(typed, plain(name)));
  const least = Math.min(...distances);
  const nearest = known[distances.indexOf(least)] ?? "";
  // Two letters that changed places are two edits, which would also turn any very short name into any other.
  if (nearest && least <= Math.min(2, Math.floor(plain(nearest).length / 2))) return `Did you mean "${nearest}"?`;
  return known.length > 0 ? `Expected one of: ${known.join(", ")}.` : "None is expected.";
}
