import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { available, findProgram } from "../programs.js";
import { runInBrowser } from "./browser-bundle.js";
import { ROOT } from "./packages.js";
import { shell } from "./shell.js";
import { lint } from "./tarballs.js";
import { followTutorial } from "./tutorial.js";

interface Project {
  /** Empty, except for an `.npmrc` that leads to the packed packages. */
  readonly folder: string;
  readonly tarballs: readonly string[];
  /** The environment of a program that is to have an empty database. */
  database(): Promise<NodeJS.ProcessEnv>;
  /** By default with each supported TypeScript. It fails if an exported type cannot be named. */
  emitDeclarations(versions?: string[]): Promise<void>;
}

export interface Consumer {
  readonly name: string;
  /** Whether the machine has each program that it takes. */
  readonly needs?: Readonly<Record<string, boolean>>;
  /** It may resolve to something worth printing. */
  use(project: Project): Promise<unknown>;
}

/** Lays folders of `tests/consumers` over each other. */
async function copy(folder: string, ...fixtures: string[]): Promise<void> {
  for (const fixture of fixtures) await cp(join(ROOT, "tests/consumers", fixture), folder, { recursive: true });
}

function assertAbsent(folder: string, packages: readonly string[]): void {
  const installed = packages.filter((unwanted) => existsSync(join(folder, "node_modules", unwanted)));
  assert.deepEqual(installed, [], `${folder} was made to install what it does not need`);
}

/** The versions of TypeScript that a project starts on. The older ones are slow, and other consumers try them. */
const NEW_PROJECTS = ["6", "7"];
const PostgreSQL = available.postgres;

export const CONSUMERS: readonly Consumer[] = [
  {
    name: "lint",
    async use({ tarballs }) {
      for (const tarball of tarballs) await lint(tarball);
      return `${tarballs.length} packages pass publint and attw`;
    },
  },
  {
    name: "model",
    async use({ folder, tarballs, emitDeclarations }) {
      await copy(folder, "model");
      // From files, with no registry for the scope.
      const files = tarballs.filter((tarball) => /^(core|specification|model)\./.test(basename(tarball)));
      await shell(`sed -i.bak /^@vicander/d .npmrc; npm install "${files.join('" "')}"; npm start`, folder);
      assertAbsent(folder, ["drizzle-orm", "postgres", "pg", "@electric-sql/pglite"]);
      await emitDeclarations();
    },
  },
  {
    name: "outbox",
    async use({ folder, emitDeclarations }) {
      await copy(folder, "outbox");
      await shell("npm install; npm start", folder);
      assertAbsent(folder, ["@vicander/model", "@vicander/application", "pg"]);
      await emitDeclarations();
    },
  },
  {
    name: "client",
    async use({ folder, emitDeclarations }) {
      await copy(folder, "client");
      await shell("npm install; npm start", folder);
      await emitDeclarations();
    },
  },
  {
    name: "init",
    async use({ folder, emitDeclarations }) {
      await shell("npx -y @vicander/cli init; npm install; npm test; npm start", folder);
      await emitDeclarations(NEW_PROJECTS);
    },
  },
  ...["tutorial", "checkout", "two-services"].map((name) => ({
    name,
    async use({ folder, emitDeclarations }: Project) {
      await followTutorial(join(ROOT, `docs/${name}.md`), folder);
      await emitDeclarations(NEW_PROJECTS);
    },
  })),
  {
    name: "browser",
    needs: { Chromium: available.chromium },
    async use({ folder, emitDeclarations }) {
      await copy(folder, "browser");
      await shell("npm install", folder);
      await emitDeclarations();
      return runInBrowser(folder);
    },
  },
  {
    name: "commonjs",
    needs: { PostgreSQL },
    async use({ folder, database }) {
      await copy(folder, "shop", "commonjs");
      await shell("npm install; npm run build; npm start; npm test", folder, await database());
    },
  },
  {
    name: "nestjs",
    needs: { PostgreSQL },
    use: async ({ folder, database }) => followTutorial(join(ROOT, "docs/nestjs.md"), folder, await database()),
  },
  {
    name: "pnpm",
    async use({ folder, emitDeclarations }) {
      // It puts only what package.json lists within reach, so a type from anywhere else cannot be named.
      await copy(folder, "shop", "runtimes");
      await shell(
        `pnpm install --config.strict-dep-builds=false --store-dir ../pnpm-store --config.cache-dir=../pnpm-cache`,
        folder,
      );
      await emitDeclarations();
    },
  },
  {
    name: "bun",
    needs: { PostgreSQL, Bun: Boolean(findProgram("bun")) },
    async use({ folder, database }) {
      await copy(folder, "shop", "runtimes");
      const vic = "bun --bun run vic";
      const script = `${vic} gen outbox-migration; ${vic} gen migration; bun src/at-once.ts; bun src/main.ts`;
      await shell(`bun install --cache-dir ../bun-cache; ${script}`, folder, await database());
    },
  },
  {
    name: "deno",
    needs: { PostgreSQL, Deno: Boolean(findProgram("deno")) },
    async use({ folder, database }) {
      await copy(folder, "shop", "runtimes");
      const run = "deno run --allow-all --sloppy-imports";
      const vic = `${run} npm:@vicander/cli`;
      const script = `${vic} gen outbox-migration; ${vic} gen migration; ${run} src/at-once.ts; ${run} src/main.ts`;
      const variables = { ...(await database()), DENO_DIR: join(folder, "../deno-cache"), DENO_NO_UPDATE_CHECK: "1" };
      await shell(`deno install; ${script}`, folder, variables);
    },
  },
];
