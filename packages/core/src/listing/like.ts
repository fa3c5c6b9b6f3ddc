const ANY_TEXT = Symbol("%");
const ANY_CHARACTER = Symbol("_");

export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}

/** PostgreSQL raises an error for such a pattern, but only on the rows that reach its end. */
export function endsInEscape(pattern: string): boolean {
  return pattern.replace(/\\./gs, "").endsWith("\\");
}

/** One character for each, whatever its neighbours, as in PostgreSQL: `toLowerCase` treats `İ` and a final `Σ` specially. */
export function foldCase(text: string): string {
  return text.replace(/\p{Changes_When_Lowercased}/gu, (letter) => [...letter.toLowerCase()][0] ?? letter);
}

/** SQL's LIKE. It only ever returns to the latest `%`, so it takes at most text × pattern steps, unlike a RegExp. */
export function isLike(text: string, pattern: string): boolean {
  const characters = [...text];
  const tokens = (pattern.match(/\\?./gsu) ?? []).map((token) => {
    if (token === "%") return ANY_TEXT;
    return token === "_" ? ANY_CHARACTER : token.replace(/^\\/, "");
  });
  let position = 0;
  let next = 0;
  let retry: { position: number; next: number } | undefined;
  while (position < characters.length) {
    const token = tokens[next];
    if (token === ANY_TEXT) {
      next += 1;
      retry = { position, next };
    } else if (token === ANY_CHARACTER || token === characters[position]) {
      position += 1;
      next += 1;
    } else if (retry) {
      retry.position += 1;
      ({ position, next } = retry);
    } else {
      return false;
    }
  }
  return tokens.slice(next).every((token) => token === ANY_TEXT);
}
