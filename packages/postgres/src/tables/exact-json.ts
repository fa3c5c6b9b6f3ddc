import type { Json } from "@vicander/core";

// `jsonb` keeps a number's every digit, and a double does not. Node 20 has no `JSON.rawJSON`, so such a number crosses
// `JSON.parse` and `JSON.stringify` as a string that starts with NUL, which no stored text can hold.

/** A long number, or a fraction that ends in 0, as `jsonb` prints them inside an object or an array. */
const MAY_BE_ROUNDED = /[ [][-\d](?:[\d.]{15}|\d*\.\d*0\b)/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]*/g;
const MARKED = /"\\u0000([-\d.]+)"/g;

class ExactNumber extends Number {
  constructor(readonly marked: string) {
    super(marked.slice(1));
  }

  toJSON(): string {
    return this.marked;
  }
}

/** `parsed` is what `JSON.parse` made of `jsonb` text. This boxes each number that would not be written back as it is. */
export function exactJson(text: string, parsed: Json): Json {
  if (typeof parsed !== "number" && !MAY_BE_ROUNDED.test(text)) return parsed;
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || String(Number(token)) === token ? token : `"\\u0000${token}"`,
  );
  if (marked.length === text.length) return parsed;
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value[0] === "\0" ? new ExactNumber(value) : value,
  );
}

export function exactText(json: Json): string {
  return JSON.stringify(json).replace(MARKED, "$1");
}
