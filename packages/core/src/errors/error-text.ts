import { closest, distance } from "fastest-levenshtein";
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

/** A sentence that suggests the known name closest to a mistyped one, or else lists them. */
export function suggest(given: string, known: readonly string[]): string {
  const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  const typed = plain(given.slice(0, 100));
  const plains = known.map(plain);
  const nearest = closest(typed, plains) ?? "";
  // Two letters that changed places are two edits, which would also turn any very short name into any other.
  const isNear = distance(typed, nearest) <= Math.min(2, Math.floor(nearest.length / 2));
  const match = isNear ? known[plains.indexOf(nearest)] : undefined;
  if (match) return `Did you mean "${match}"?`;
  return known.length > 0 ? `Expected one of: ${known.join(", ")}.` : "None is expected.";
}
