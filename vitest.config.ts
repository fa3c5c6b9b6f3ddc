import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests run against the packages' source, so none waits for a build.
  ssr: { resolve: { conditions: ["@vicander/source", "node"] } },
  test: {
    include: ["{packages,apps,tests,tooling}/**/*.test.ts"],
    globalSetup: "./tooling/src/global-setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    typecheck: {
      include: ["{packages,tests}/**/*.test-d.ts"],
      tsconfig: "./tsconfig.type-tests.json",
    },
  },
});
