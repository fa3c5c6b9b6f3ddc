import { type Output, oneLine } from "./terminal.js";

const WIDTH = 24;

export interface ProgressBar {
  /** `total` may grow between calls. */
  show(label: string, done: number, total: number): void;
  end(): void;
}

/** One line that redraws itself on a terminal. In a log, it is a new line for every tenth of the work. */
export function progressBar(output: Output): ProgressBar {
  let shown = "";
  return {
    show(label, done, total) {
      const percent = total === 0 ? 100 : Math.min(100, Math.floor((done * 100) / total));
      const step = `${label} ${output.isTTY ? percent : Math.floor(percent / 10)}`;
      if (step === shown) return;
      shown = step;
      const bar = "█".repeat(Math.floor((percent * WIDTH) / 100)).padEnd(WIDTH, "░");
      const counts = [done, total].map((count) => count.toLocaleString("en-US")).join("/");
      const line = `${bar} ${String(percent).padStart(3)}% ${counts} ${oneLine(label)}`;
      output.write(output.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    end() {
      if (output.isTTY && shown !== "") output.write("\n");
    },
  };
}
