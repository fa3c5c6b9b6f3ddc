export const COLOURS = {
  ink: "#1f2328",
  faint: "#59636e",
  grid: "#d1d9e0",
  blue: "#0969da",
  orange: "#bc4c00",
} as const;

type Attributes = Readonly<Record<string, string | number>>;

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(1)) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

export function text(x: number, y: number, words: string, attributes: Attributes = {}): string {
  return element("text", { x, y, fill: COLOURS.ink, ...attributes }, escaped(words));
}

export function line(x1: number, y1: number, x2: number, y2: number, stroke: string = COLOURS.grid): string {
  return element("line", { x1, y1, x2, y2, stroke });
}

/** It has a background of its own, so that it can be read on a dark page too. */
export function picture(width: number, height: number, title: string, parts: readonly string[]): string {
  const content = [
    element("title", {}, escaped(title)),
    element("rect", { width, height, fill: "#fff" }),
    text(16, 26, title, { "font-size": 14, "font-weight": 600 }),
    ...parts,
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const font = { "font-family": "system-ui, sans-serif", "font-size": 12 };
  return `${element("svg", { ...frame, ...font }, `\n${content.join("\n")}\n`)}\n`;
}
