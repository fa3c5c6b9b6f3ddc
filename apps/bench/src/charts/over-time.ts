import { number } from "../report.js";
import { COLOURS, element, line, picture, text } from "./svg.js";

export interface Panel {
  readonly title: string;
  /** One or two, each with a value for every one of the times. */
  readonly series: Readonly<Record<string, readonly number[]>>;
}

const [COLUMNS, WIDTH, HEIGHT, LEFT, ABOVE] = [2, 320, 96, 62, 62];

/** A round number, whose half is round too. */
function ceilingOf(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(highest || 1));
  return power * ([1, 2, 3, 4, 6, 8].find((step) => step * power >= highest) ?? 10);
}

function drawPanel({ title, series }: Panel, minutes: readonly number[]): string {
  const [top, end] = [ceilingOf(Math.max(...Object.values(series).flat())), minutes.at(-1) ?? 1];
  const axes = [0, 0.5, 1].flatMap((part) => {
    const y = HEIGHT * (1 - part);
    const time = `${Number((end * part).toFixed(1))}${part === 1 ? " min" : ""}`;
    return [
      line(0, y, WIDTH, y),
      text(-6, y + 4, number(top * part), { "text-anchor": "end", fill: COLOURS.faint }),
      text(WIDTH * part, HEIGHT + 16, time, { "text-anchor": part === 1 ? "end" : "middle", fill: COLOURS.faint }),
    ];
  });
  const curves = Object.entries(series).flatMap(([name, values], index) => {
    const colour = index === 0 ? COLOURS.blue : COLOURS.orange;
    const points = values.map(
      (value, at) => `${((WIDTH * (minutes[at] ?? 0)) / end).toFixed(1)},${(HEIGHT * (1 - value / top)).toFixed(1)}`,
    );
    return [
      element("polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": 1.5 }),
      text(WIDTH - index * 64, -10, name, { "text-anchor": "end", fill: colour }),
    ];
  });
  return [text(0, -10, title, { "font-weight": 600 }), ...axes, ...curves].join("");
}

export function overTimeChart(title: string, minutes: readonly number[], panels: readonly Panel[]): string {
  const drawn = panels.map((panel, index) => {
    const x = LEFT + (index % COLUMNS) * (WIDTH + LEFT);
    const y = ABOVE + Math.floor(index / COLUMNS) * (HEIGHT + ABOVE);
    return element("g", { transform: `translate(${x} ${y + 8})` }, drawPanel(panel, minutes));
  });
  return picture(
    COLUMNS * (WIDTH + LEFT) + 26,
    Math.ceil(panels.length / COLUMNS) * (HEIGHT + ABOVE) + 40,
    title,
    drawn,
  );
}
