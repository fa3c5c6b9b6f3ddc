import { readdirSync, readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type ProjectConfig, type TestSpecification } from "vitest/node";
import { available } from "./tooling/src/programs.js";
import { QUICK_WASM } from "./tooling/src/source-process.js";

const floor = { lines: 90, statements: 90, functions: 90, branches: 90 };
const floorPerPackage = Object.fromEntries(readdirSync("packages").map((name) => [`packages/${name}/src/**`, floor]));
const skipsNothing = Object.values(available).every(Boolean);

const tests = ["{packages,apps,tests,tooling}/**/*.test.ts"];
const exclude = ["**/node_modules/**"];
const mockingTests = globSync(tests, { ignore: exclude }).filter((file) =>
  /\bvi\.(mock|doMock)\(/.test(readFileSync(file, "utf8")),
);

const project = (test: ProjectConfig) => ({
  // Tests run against the packages' source, so none waits for a build.
  ssr: { resolve: { conditions: ["@vicander/source", "node"] } },
  test: {
    execArgv: [QUICK_WASM],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    ...test,
  },
});

/** Vitest starts with the largest files. These are small and slow, and would leave one core idle at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const slow = ({ moduleId }: TestSpecification) => Number(/\/(chaos|contract)\.test\.ts$/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => slow(b) - slow(a));
  }
}

export default defineConfig({
  test: {
    globalSetup: "./tooling/src/global-setup.ts",
    sequence: { sequencer: SlowFirst },
    projects: [
      project({
        name: "shared",
        include: tests,
        exclude: [...exclude, ...mockingTests],
        isolate: false,
        setupFiles: "./tooling/src/between-files.ts",
      }),
      // A mocked module stays mocked in its process, so each of these files gets its own.
      project({ name: "alone", include: mockingTests }),
      project({
        name: "types",
        include: [],
        typecheck: {
          enabled: true,
          include: ["{packages,tests}/**/*.test-d.ts"],
          tsconfig: "./tsconfig.type-tests.json",
        },
      }),
    ],
    // Much of the suite waits for a database or a child process, so every core gets a worker.
    maxWorkers: "100%",
    coverage: {
      include: ["packages/*/src/**/*.ts"],
      exclude: ["**/*.test-d.ts", "**/fixtures/**"],
      reporter: ["text-summary", "json-summary", "html"],
      thresholds: skipsNothing ? floorPerPackage : {},
    },
  },
});
