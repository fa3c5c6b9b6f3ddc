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
