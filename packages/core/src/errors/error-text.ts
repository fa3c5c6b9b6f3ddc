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
    if (error instanceof Error) return clip(`${error.name}: ${mask(error.message)}`, maxLength);
    return clip(`Thrown, and not an Error: ${mask(String(error))}`, maxLength);
  } catch {
    return "Thrown, and cannot be turned into text";
  }
}

/** A sentence that suggests the known name closest to a mistyped one, or else lists them. */
export function suggest(given: string, known: readonly string[]): string {
  const letters = (name: string) => [...name.toLowerCase().replace(/[\s_-]/g, "")].sort().join("");
  const typed = letters(given.slice(0, 100));
  const match = known.find((name) => letters(name) === typed);
  if (match) return `Did you mean "${match}"?`;
  return known.length > 0 ? `Expected one of: ${known.join(", ")}.` : "None is expected.";
}
