export const COMMENT_OR_QUOTED: RegExp =
  /--> statement-breakpoint|--.*|\/\*[\s\S]*?\*\/|\bE'(?:[^'\\]|\\[\s\S]|'')*'|'[^']*'|"[^"]*"|(\$\w*\$)[\s\S]*?\1/gi;

export const withoutComments = (sql: string): string =>
  sql.replace(COMMENT_OR_QUOTED, (found) => (/^(--|\/\*)/.test(found) ? " " : found)).trim();

/** The same length of text, with whatever is quoted or in brackets blanked out. */
export function outermost(sql: string): string {
  const blank = (found: string) => "_".repeat(found.length);
  let text = sql.replace(COMMENT_OR_QUOTED, (found) => ` ${blank(found.slice(2))} `);
  for (let before = ""; text !== before; ) {
    before = text;
    text = text.replace(/[([][^()[\]]*[)\]]/g, (found) => ` ${blank(found.slice(2))} `);
  }
  return text;
}
