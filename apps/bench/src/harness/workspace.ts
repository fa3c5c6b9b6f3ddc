import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { available } from "@vicander/tooling/test";

export const BENCH_FOLDER: string = fileURLToPath(new URL("../..", import.meta.url));

/** Runs one of the workspace's tools, and throws if it fails. Standard output is kept for the results. */
export function runTool(tool: "turbo" | "tsup" | "tsc", ...args: string[]): void {
  const owner = tool === "tsup" ? BENCH_FOLDER : join(BENCH_FOLDER, "../..");
  execFileSync(join(owner, "node_modules/.bin", tool), args, {
    cwd: BENCH_FOLDER,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", 2, 2],
  });
}

export function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Builds the packages and the measured program. Whatever imports them can be loaded only after this. */
export function prepare(): void {
  if (!available.initdb) {
    refuse(
      "The benchmark starts its own PostgreSQL, and initdb was not found. Install it: apt-get install postgresql.",
    );
  }
  runTool("turbo", "run", "build:js", "--filter=bench^...");
  runTool("tsup");
}
