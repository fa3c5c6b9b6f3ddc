import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./packages.js";
import { shell } from "./shell.js";

const PACKAGES = ["core", "specification", "model", "application", "postgres", "outbox", "projection"];

/** Whether this checkout has the commit. A shallow clone or an archive does not. */
export function hasCommit(commit: string): boolean {
  return spawnSync("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: ROOT }).status === 0;
}

/** Builds and packs an earlier commit, once for each machine, and gives a folder in which its packages are installed. */
export async function installRelease(commit: string): Promise<string> {
  const installed = join(tmpdir(), `vicander-release-${commit}`);
  if (existsSync(join(installed, "node_modules/@vicander/outbox/dist/index.js"))) return installed;
  const scratch = await mkdtemp(`${installed}-`);
  await shell(
    `mkdir -p source/node_modules/@vicander project
     git -C "${ROOT}" archive ${commit} tooling ${PACKAGES.map((name) => `packages/${name}`).join(" ")} | tar -x -C source
     ln -s ../../tooling source/node_modules/@vicander/tooling
     for name in ${PACKAGES.join(" ")}; do (cd source/packages/$name; "${ROOT}/packages/core/node_modules/.bin/tsup" --no-dts); done
     npm pack --ignore-scripts ./source/packages/*
     cd project
     echo '{ "type": "module" }' > package.json
     npm install --prefer-offline --no-audit --no-fund ../*.tgz postgres@4`,
    scratch,
  );
  await rm(installed, { recursive: true, force: true });
  await rename(join(scratch, "project"), installed);
  await rm(scratch, { recursive: true });
  return installed;
}
