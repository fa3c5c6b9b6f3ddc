/** An item of a JSON array, and what was made of it. */
export interface ItemText<Made> {
  readonly text: string;
  readonly made: Made;
}

const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

/** Of the object that starts at `start`. */
function endOf(text: string, start: number): number {
  STRING_OR_BRACE.lastIndex = start;
  for (let depth = 0; STRING_OR_BRACE.test(text); ) {
    const found = text[STRING_OR_BRACE.lastIndex - 1];
    if (found === "{") depth++;
    else if (found === "}" && --depth === 0) return STRING_OR_BRACE.lastIndex;
  }
  return text.length;
}

/**
 * Takes from `before` what was made of each item whose text is the same, and has `make` make the others. `undefined` if
 * that gives it, or unless `text` is an array of objects as `jsonb` spells one.
 */
export function readList<Made>(
  text: string,
  make: (itemText: string) => Made | undefined,
  before: readonly ItemText<Made>[] = [],
): ItemText<Made>[] | undefined {
  const items: ItemText<Made>[] = [];
  let positions: Map<string, number> | undefined;
  if (text === "[]") return items;
  if (text[0] !== "[") return undefined;
  for (let [start, next] = [1, 0]; text[start] === "{"; next++) {
    // No object's text is the start of another's. It is always cut from the new text, or it would keep the old one alive.
    let own = text.slice(start, start + (before[next]?.text.length ?? 0));
    let known = before[next];
    if (own !== known?.text) {
      own = text.slice(start, endOf(text, start));
      positions ??= new Map(before.map((item, position) => [item.text, position]));
      const position = positions.size > 0 ? positions.get(own) : undefined;
      known = position === undefined ? undefined : before[position];
      next = position ?? next;
    }
    const made = known ? known.made : make(own);
    if (made === undefined) return undefined;
    items.push({ text: own, made });
    start += own.length;
    if (start === text.length - 1) return items;
    if (!text.startsWith(", ", start)) return undefined;
    start += 2;
  }
  return undefined;
}
