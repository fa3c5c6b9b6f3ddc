import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Config, defineConfig } from "@vicander/cli";
import { describe, expect, test, vi } from "vitest";
import { createProject, inRepository, linkPackages, startVic, temporaryFolder } from "./fixtures/harness.js";

const vic = (cwd: string, ...args: string[]) => startVic(args, { cwd }).ended;

/** The help of a command and of all below it, by name. */
async function helps(...path: string[]): Promise<[string, string][]> {
  const { code, stdout } = await vic("/", ...path, "--help");
  expect(code).toBe(0);
  const listed = /\nCommands:\n([\s\S]*?)\n\n/.exec(stdout)?.[1]?.match(/(?<=^ {2})[a-z-]+/gm) ?? [];
  const below = await Promise.all(listed.filter((name) => name !== "help").map((name) => helps(...path, name)));
  return [[["vic", ...path].join(" "), stdout], ...below.flat()];
}

describe("help", () => {
  test("every command has an example of itself, which it understands", async () => {
    const all = await helps();
    expect(all.map(([name]) => name)).toEqual(expect.arrayContaining(["vic init", "vic outbox prune", "vic mcp"]));
    for (const [name, help] of all) {
      const examples = help.slice(help.indexOf("\nExample")).match(/vic .*/g) ?? [];
      expect(examples.length, name).toBeGreaterThan(0);
      for (const example of examples) {
        expect(example.startsWith(name), example).toBe(true);
        const { stderr, code } = await vic(await temporaryFolder(), ...example.replaceAll('"', "").split(" ").slice(1));
        expect(code === 0 || stderr.includes("config_not_found"), `${example}: ${stderr}`).toBe(true);
      }
    }
  });

  test("the manual has every command and option", async () => {
    const manual = await readFile(inRepository("docs/cli.md"), "utf8");
    const words = (await helps()).flatMap(([name, help]) => [name, ...(help.match(/--[a-z-]+/g) ?? [])]);
    expect(words.filter((word) => !manual.includes(word))).toEqual([]);
  });

  test("a mistyped command or option exits with 2 and a suggestion", async () => {
    expect(await vic("/", "migrat")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Did you mean migrate?"),
    });
    expect(await vic("/", "health", "--jsno")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Did you mean --json?"),
    });
    expect(await vic("/", "outbox")).toMatchObject({ code: 2, stderr: expect.stringContaining("dead-letters") });
    expect((await vic("/", "outbox", "dead-letters", "--limit", "1e3")).stderr).toContain("from 1 to 1000");
    expect((await vic("/", "gen", "migration", "--name", "../")).stderr).toContain("a letter or a digit");
  });

  test("--version is the package's", async () => {
    const { version } = JSON.parse(await readFile(inRepository("packages/cli/package.json"), "utf8"));
    expect(await vic("/", "--version")).toMatchObject({ code: 0, stdout: `${version}\n` });
  });
});

describe("the config file", () => {
  test("is TypeScript with path aliases, is found from a folder below, and anchors `migrations`", async () => {
    const cwd = await temporaryFolder();
    await linkPackages(cwd);
    await mkdir(join(cwd, "src"));
    await writeFile(join(cwd, "tsconfig.json"), '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }');
    await writeFile(
      join(cwd, "src", "tables.ts"),
      'import { integer, pgTable } from "drizzle-orm/pg-core"; export const notes: object = pgTable("notes", { id: integer() });',
    );
    await writeFile(
      join(cwd, "vicander.config.ts"),
      '\ufeffimport * as tables from "@/tables.js";\r\nexport default { tables, migrations: "db/changes" };\r\n',
    );
    const { stdout, stderr } = await vic(join(cwd, "src"), "gen", "migration");
    expect(stdout, stderr).toContain(`Wrote ${join("..", "db", "changes", "0000_create_notes.sql")}`);
    expect((await vic("/", "--config", join(cwd, "vicander.config.ts"), "gen", "migration", "--check")).code).toBe(0);
  });

  test.each([
    ["export const config = {};", "must end with `export default defineConfig"],
    ['import "not-installed"; export default {};', "Install it, or correct the import."],
    ["export default {", "could not be loaded"],
    ["export default { tabels: [] };", 'Did you mean "tables"?'],
    ["export default { tables: 'src/tables.ts' };", "`tables` must be a list"],
    ["export default { tables: [], open: {} };", "`open` must be a function"],
    ["export default {};", "needs `tables`"],
  ])("%s is explained", async (text, message) => {
    const cwd = await temporaryFolder();
    await writeFile(join(cwd, "vicander.config.ts"), text);
    const { code, stderr } = await vic(cwd, "gen", "migration");
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("when missing, says how to get one", async () => {
    const cwd = await temporaryFolder();
    expect((await vic(cwd, "migrate")).stderr).toContain("`vic init`");
    expect((await vic(cwd, "migrate", "-c", "other.ts")).stderr).toContain("other.ts does not exist");
  });
});

describe("errors", () => {
  const failing = async (open: Config["open"], ...args: string[]) => {
    const project = await createProject();
    Object.assign(project.config, defineConfig(open ? { open } : {}));
    return project.vic(...args);
  };
  const crash = () => {
    throw new TypeError("DATABASE_URL is not set");
  };

  test("have a stack trace only when asked", async () => {
    const plain = await failing(crash, "migrate");
    expect(plain).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/DATABASE_URL is not set\n.*--stack/),
    });
    expect(plain.stderr).not.toContain("program.test.ts");
    expect((await failing(crash, "migrate", "--stack")).stderr).toContain("program.test.ts");
  });

  test("are JSON too under --json", async () => {
    const { stdout } = await failing(undefined, "migrate", "--json");
    expect(JSON.parse(stdout)).toEqual({
      error: { code: "invalid_config", message: expect.stringContaining("Add `open()`") },
    });
  });

  test.each([
    ["health", "app"],
    ["mcp", "mcp"],
    ["worker", "outbox"],
    ["outbox stats", "outbox"],
    ["projection list", "app"],
  ])("%s names the part that open() lacks, and still closes", async (command, part) => {
    const close = vi.fn(crash);
    const { stderr } = await failing(() => ({ db: {} as never, close }), ...command.split(" "));
    expect(stderr).toContain(`needs \`${part}\``);
    expect(close).toHaveBeenCalledOnce();
  });

  test("from the user's own code are reported as unexpected", async () => {
    const { code, stderr } = await failing(
      () => ({ db: {} as never, mcp: { serveStdio: crash } }),
      "mcp",
      "--read-only",
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining("Error (unexpected): TypeError")]);
  });
});
