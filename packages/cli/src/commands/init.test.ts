import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inRepository, linkPackages, spawnNode, spawnVic, startVic, temporaryFolder } from "../fixtures/harness.js";

const init = (cwd: string, ...args: string[]) => startVic(["init", ...args], { cwd }).ended;

test("writes a project that runs, passes its tests, owes no migration and guards its database", async () => {
  const parent = await temporaryFolder();
  const { code, stdout } = await init(parent, "My Shop");
  expect([code, stdout]).toEqual([0, expect.stringContaining("cd 'My Shop'\n  npm install\n  npm start")]);
  const cwd = join(parent, "My Shop");
  expect(JSON.parse(await readFile(join(cwd, "package.json"), "utf8")).name).toBe("my-shop");
  await linkPackages(cwd);

  expect(await spawnNode(["src/main.ts"], cwd).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Thank you for ordering 2 × Teapot."),
  });
  expect(await spawnNode(["src/shop.spec.ts"], cwd).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("pass 3"),
  });
  expect(await spawnVic(["gen", "migration", "--check", "--strict"], cwd).ended).toMatchObject({ code: 0 });

  const worker = spawnVic(["worker"], cwd);
  await expect.poll(() => worker.output.stderr).toContain("Delivering events");
  expect(await spawnVic(["migrate"], cwd).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("embedded_locked"),
  });
  worker.child.kill("SIGINT");
  expect((await worker.ended).code).toBe(0);
  expect((await spawnVic(["outbox", "stats"], cwd).ended).stdout).toContain("1 event stored");
}, 240_000);

test("the project asks for the versions that are tested here", async () => {
  const cwd = await temporaryFolder();
  await init(cwd);
  const { dependencies, devDependencies } = JSON.parse(await readFile(join(cwd, "package.json"), "utf8"));
  const load = createRequire(import.meta.url);
  const catalog = await readFile(inRepository("pnpm-workspace.yaml"), "utf8");
  const root = Object.entries(load(inRepository("package.json")).devDependencies).map(
    (entry) => `  ${entry.join(": ")}\n`,
  );
  const tested = [catalog, ...root].join("").replace(/["^]/g, "");
  for (const [name, range] of Object.entries<string>({ ...dependencies, ...devDependencies })) {
    const version = range.slice(1);
    if (!name.startsWith("@vicander/")) expect(tested).toContain(`  ${name}: ${version}\n`);
    else expect(load(inRepository(`packages/${name.split("/")[1]}/package.json`)).version).toBe(version);
  }
});

test("in an existing project, keeps the settings and says what to add to them", async () => {
  const cwd = await temporaryFolder();
  for (const name of ["package.json", ".gitignore"]) await writeFile(join(cwd, name), "mine");
  const { stdout } = await init(cwd);
  expect(stdout).toContain("Kept your package.json, .gitignore.");
  expect(stdout).toContain("npm install --save-dev");
  for (const name of ["package.json", ".gitignore"]) expect(await readFile(join(cwd, name), "utf8")).toBe("mine");
});

test.each([join("src", "main.ts"), "vicander.config.js", join("migrations", "0000_mine.sql")])(
  "writes nothing if %s exists",
  async (path) => {
    const cwd = await temporaryFolder();
    await mkdir(join(cwd, path, ".."), { recursive: true });
    await writeFile(join(cwd, path), "mine");
    const before = await readdir(cwd, { recursive: true });
    expect(await init(cwd)).toMatchObject({ code: 1, stderr: expect.stringContaining("Nothing was written") });
    expect(await readdir(cwd, { recursive: true })).toEqual(before);
  },
);

test("a file in place of the folder is named", async () => {
  const cwd = await temporaryFolder();
  await writeFile(join(cwd, "shop"), "mine");
  expect(await init(cwd, "shop")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Name a folder that you can write to"),
  });
});
