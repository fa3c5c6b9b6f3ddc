import { meets, number, type Results } from "../report.js";
import { COLOURS, element, line, picture, text } from "./svg.js";

const [TOP, ROW, MIDDLE, DOUBLING] = [72, 22, 500, 70];
/** Bars end at eight times better or worse. */
const DOUBLINGS = 3;

/** A bar for each ratio that has a target: to the right by the factor that it beats it by, and to the left if missed. */
export function ratiosChart({ ratios, targets }: Pick<Results, "ratios" | "targets">): string {
  const rows = Object.entries(targets).map(([name, target], index) => {
    // JSON has no infinity, and writes null for it.
    const ratio = ratios[name] ?? Number.NaN;
    const isFloor = target.bound === "at least";
    const margin = Number.isNaN(ratio) ? -DOUBLINGS : Math.log2(ratio / target.value) * (isFloor ? 1 : -1);
    const width = Math.max(Math.min(Math.abs(margin), DOUBLINGS) * DOUBLING, 2);
    const met = meets(ratio, target);
    const [y, fill] = [TOP + index * ROW, met ? COLOURS.blue : COLOURS.orange];
    return [
      text(16, y + 15, name),
      text(190, y + 15, Number.isNaN(ratio) ? "failed" : number(ratio), {
        "text-anchor": "end",
        fill,
        "font-weight": 600,
      }),
      text(204, y + 15, `${isFloor ? "≥" : "≤"} ${target.value}`, { fill: COLOURS.faint }),
      element("rect", { x: met ? MIDDLE : MIDDLE - width, y: y + 4, width, height: ROW - 8, fill }),
    ].join("");
  });
  const bottom = TOP + rows.length * ROW;
  const marks = ["8× short", "4×", "2×", "Target", "2×", "4×", "8× to spare"].map((label, index) => {
    const x = MIDDLE + (index - DOUBLINGS) * DOUBLING;
    const rule = line(x, TOP, x, bottom, x === MIDDLE ? COLOURS.ink : COLOURS.grid);
    return rule + text(x, TOP - 10, label, { "text-anchor": "middle", fill: COLOURS.faint });
  });
  const headings = [
    text(190, TOP - 10, "Ratio", { "text-anchor": "end", fill: COLOURS.faint }),
    text(204, TOP - 10, "Target", { fill: COLOURS.faint }),
  ];
  return picture(790, bottom + 16, "Each ratio against its target", [...headings, ...marks, ...rows]);
}
