import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { available } from "./tooling/src/programs.js";

const floor = { lines: 90, statements: 90, functions: 90, branches: 90 };
const floorPerPackage = Object.fromEntries(readdirSync("packages").map((name) => [`packages/${name}/src/**`, floor]));
const skipsNothing = Object.values(available).every(Boolean);

export default defineConfig({
  // Tests run against the packages' source, so none waits for a build.
  ssr: { resolve: { conditions: ["@vicander/source", "node"] } },
  test: {
    include: ["{packages,apps,tests,tooling}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/templates/**"],
    globalSetup: "./tooling/src/global-setup.ts",
    // Much of the suite waits for a database or a child process, so every core gets a worker.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    typecheck: {
      include: ["{packages,tests}/**/*.test-d.ts"],
      tsconfig: "./tsconfig.type-tests.json",
    },
    coverage: {
      include: ["packages/*/src/**/*.ts"],
      exclude: ["**/*.test-d.ts", "**/fixtures/**"],
      reporter: ["text-summary", "json-summary", "html"],
      thresholds: skipsNothing ? floorPerPackage : {},
    },
  },
});
