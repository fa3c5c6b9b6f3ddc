export interface CodeBlock {
  /** What follows the opening fence, such as `ts` or `ts fragment`. */
  readonly info: string;
  readonly code: string;
  /** The line of the page on which the code starts, counted from 1. */
  readonly line: number;
}

export function codeBlocks(markdown: string): CodeBlock[] {
  return Array.from(markdown.matchAll(/^ *```(.*)\n([\s\S]*?)^ *```$/gm), ({ 1: info = "", 2: code = "", index }) => ({
    info: info.trim(),
    code,
    line: markdown.slice(0, index).split("\n").length + 1,
  }));
}

/** A page's `ts` blocks as one module, each on the line it has in the page. */
export function moduleOf(markdown: string): string {
  const lines: string[] = [];
  for (const { info, code, line } of codeBlocks(markdown)) {
    if (info === "ts") for (const [offset, text] of code.split("\n").entries()) lines[line - 1 + offset] = text;
  }
  return `${lines.join("\n")}\nexport {};`;
}
