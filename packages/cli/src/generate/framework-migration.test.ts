import { expect, test, vi } from "vitest";
import { createProject } from "../fixtures/harness.js";

/** The steps that a later release would add. */
const later = vi.hoisted(() => [] as { version: number; sql: string }[]);

vi.mock("@vicander/outbox/internal", async (original) => {
  const actual = await original<typeof import("@vicander/outbox/internal")>();
  return { ...actual, frameworkSteps: (schema: string) => [...actual.frameworkSteps(schema), ...later] };
});

test("after an upgrade, only the newer versions of the framework's tables are owed and written", async () => {
  const project = await createProject();
  await project.succeed("gen", "outbox-migration");
  later.push({ version: 3, sql: "select 3;" }, { version: 4, sql: "select 4;" });

  const advice = expect.stringContaining("Run `vic gen outbox-migration`");
  expect(await project.gen([], "--check")).toMatchObject({ code: 1, stderr: advice });
  expect(await project.gen([])).toMatchObject({ code: 0, stdout: advice });

  await project.succeed("gen", "outbox-migration");
  expect(await project.files()).toEqual([
    "0000_vicander_v1.sql",
    "0001_vicander_v2.sql",
    "0002_vicander_v3.sql",
    "0003_vicander_v4.sql",
  ]);
  expect(await project.lastSql()).toContain("select 4;");
  expect((await project.gen([], "--check")).code).toBe(0);
});
