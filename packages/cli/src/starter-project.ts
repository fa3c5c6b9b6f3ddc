import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../package.json" with { type: "json" };

// This file stays at the top of src/, where the path is the same as from dist/.
const TEMPLATE = fileURLToPath(new URL("../template", import.meta.url));

const ours = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`@vicander/${name}`, `^${manifest.version}`]));

export const DEPENDENCIES: Readonly<Record<string, string>> = {
  "@electric-sql/pglite": "^0.6.4",
  ...ours("application", "core", "model", "outbox", "postgres", "specification"),
  "drizzle-orm": manifest.peerDependencies["drizzle-orm"],
  valibot: "^1.6.0",
};

export const DEV_DEPENDENCIES: Readonly<Record<string, string>> = {
  "@types/node": "^20.19.0",
  ...ours("cli"),
  tsx: "^4.23.16",
  typescript: "^6.0.3",
};

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files that an existing project may have already. They are made here, since tools act on any they find. */
export function settingsFiles(folderName: string): Map<string, string> {
  const words = folderName.toLowerCase().match(/[a-z0-9]+/g) ?? ["shop"];
  const packageJson = {
    name: words.join("-"),
    private: true,
    type: "module",
    scripts: { start: "tsx src/main.ts", test: "tsx --test src/*.spec.ts", typecheck: "tsc" },
    dependencies: DEPENDENCIES,
    devDependencies: DEV_DEPENDENCIES,
  };
  const compilerOptions = {
    target: "ES2023",
    lib: ["ES2023", "ESNext.Disposable"],
    module: "NodeNext",
    types: ["node"],
    strict: true,
    noImplicitOverride: true,
    skipLibCheck: true,
    noEmit: true,
  };
  return new Map([
    ["package.json", asJson(packageJson)],
    ["tsconfig.json", asJson({ compilerOptions, include: ["src", "vicander.config.ts"] })],
    [".gitignore", "node_modules\n.data*\n"],
  ]);
}

/** The code, the config and the first migration, by their paths in the project. */
export async function templateFiles(
  folder = TEMPLATE,
  files = new Map<string, string>(),
): Promise<Map<string, string>> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await templateFiles(path, files);
    else files.set(relative(TEMPLATE, path), await readFile(path, "utf8"));
  }
  return files;
}
