import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { DEFAULT_SCHEMA } from "@vicander/postgres/internal";
import type { Command } from "commander";
import { CONFIG_NAMES } from "../config/load-config.js";
import { failure } from "../failure.js";
import { planFrameworkMigrations } from "../generate/framework-migration.js";
import { readMigrationFolder, writeMigrations } from "../generate/migration-folder.js";
import type { Invocation } from "../invocation.js";
import { DEPENDENCIES, DEV_DEPENDENCIES, settingsFiles, templateFiles } from "../starter-project.js";
import { shellWord } from "../terminal/wording.js";
import { subcommand } from "./declaring.js";

export function addInitCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "init", "Write a small working project, without overwriting any file", ["init my-app"])
    .argument("[folder]", "where to write it", ".")
    .action((folder: string) => init(invocation, resolve(invocation.cwd, folder)));
}

async function init(invocation: Invocation, root: string): Promise<void> {
  const exists = (path: string) => existsSync(join(root, path));
  const [template, settings] = [await templateFiles(), settingsFiles(basename(root))];
  const migrations = join(root, "migrations");
  const taken = [...new Set([...template.keys(), ...CONFIG_NAMES])].filter(
    (path) => !path.startsWith("migrations") && exists(path),
  );
  if ((await readdir(migrations).catch(() => [])).length > 0) taken.push("migrations");
  if (taken.length > 0) {
    throw failure(
      "file_exists",
      `Nothing was written, because ${root} already has ${taken.join(", ")}. Name a new folder: vic init my-app`,
    );
  }

  const kept = [...settings.keys()].filter(exists);
  const files = [...settings, ...template].filter(([path]) => !kept.includes(path));
  for (const [path, text] of files) {
    await mkdir(dirname(join(root, path)), { recursive: true })
      .then(() => writeFile(join(root, path), text, { flag: "wx" }))
      .catch((error: NodeJS.ErrnoException) => {
        const message = `Cannot write ${join(root, path)} (${error.code}). Name a folder that you can write to.`;
        throw failure("generation_failed", message, error);
      });
  }
  const folder = await readMigrationFolder(migrations);
  const framework = await writeMigrations(folder, planFrameworkMigrations(folder, DEFAULT_SCHEMA));

  const written = [...files.map(([path]) => path), ...framework.map((path) => relative(root, path))];
  const listed = written.filter((path) => basename(dirname(path)) !== "meta").sort();
  const steps = nextSteps(relative(invocation.cwd, root), kept);
  invocation.say([`Wrote, in ${root}:`, ...indented(listed)].join("\n"));
  if (kept.length > 0) invocation.say(`Kept your ${kept.join(", ")}.`);
  if (kept.includes(".gitignore")) invocation.say("Add .data* to .gitignore: the embedded database lives there.");
  invocation.say(["\nNext:", ...indented(steps)].join("\n"));
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function nextSteps(folder: string, kept: readonly string[]): string[] {
  const enter = folder === "" ? [] : [`cd ${shellWord(folder)}`];
  if (!kept.includes("package.json")) return [...enter, "npm install", "npm start", "npm test"];
  const named = (ranges: object) =>
    Object.entries(ranges)
      .map((entry) => shellWord(entry.join("@")))
      .join(" ");
  return [
    ...enter,
    "npm pkg set type=module",
    `npm install ${named(DEPENDENCIES)}`,
    `npm install --save-dev ${named(DEV_DEPENDENCIES)}`,
    "npx tsx src/main.ts",
  ];
}
