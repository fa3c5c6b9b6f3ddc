import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { frameworkSteps } from "./steps.js";

const MIGRATIONS = new URL("../../../../apps/todo-app/migrations/", import.meta.url);

test.each([
  [1, "0000_vicander_v1.sql"],
  [2, "0002_vicander_v2.sql"],
])("format %i is still the SQL that users have in their migrations", (version, file) => {
  const step = frameworkSteps("vicander").find((step) => step.version === version);
  expect(readFileSync(new URL(file, MIGRATIONS), "utf8")).toContain(step.sql);
});
