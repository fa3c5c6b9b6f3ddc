import { clip } from "@vicander/core/internal";

/** Where text goes: `process.stdout`, or anything like it. */
export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean | undefined;
}

export type Cell = string | number | null;

const MAX_CELL_LENGTH = 100;
// Control characters, line separators, and the marks that reverse the direction of text.
const STEERING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Stored text as one line that cannot steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(STEERING, escaped);
}

export function printLines(output: Output, text: string): void {
  output.write(`${text.replace(STEERING, (character) => (character === "\n" ? character : escaped(character)))}\n`);
}

export function printJson(output: Output, value: unknown): void {
  // What `printLines` escapes can only be inside a string, where the escape means the same.
  printLines(output, JSON.stringify(value, null, 2));
}

/** Prints aligned columns, with numbers to the right. */
export function printTable(output: Output, headings: readonly string[], rows: readonly (readonly Cell[])[]): void {
  const lines = [headings, ...rows].map((row) =>
    row.map((cell) => oneLine(clip(String(cell ?? "-"), MAX_CELL_LENGTH))),
  );
  const pads = headings.map((_, column) => {
    const width = lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0);
    const numeric = rows.some((row) => typeof row[column] === "number");
    return (text: string) => (numeric ? text.padStart(width) : text.padEnd(width));
  });
  const aligned = lines.map((line) => line.map((text, column) => pads[column]?.(text)).join("  "));
  printLines(output, aligned.map((line) => line.trimEnd()).join("\n"));
}
