import { exec } from "node:child_process";
import { promisify } from "node:util";

const TIMEOUT_MS = 600_000;

/** Runs a script as a user would type it, and returns its output. It rejects, with that output, if a command fails. */
export async function shell(script: string, cwd: string, variables: NodeJS.ProcessEnv = {}): Promise<string> {
  // What a package manager sets for its own scripts would point npm back at this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|NODE_PATH$|DATABASE_URL$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), NO_COLOR: "1", ...variables };
  const options = { cwd, shell: "bash", timeout: TIMEOUT_MS, env };
  try {
    return (await promisify(exec)(`set -euo pipefail; exec 2>&1\n${script}`, options)).stdout;
  } catch (error) {
    throw new Error(`This failed in ${cwd}:\n${script}\n\n${Reflect.get(Object(error), "stdout")}`);
  }
}
