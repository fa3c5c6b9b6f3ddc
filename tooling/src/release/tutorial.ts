import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeBlocks } from "../code-blocks.js";
import { shell } from "./shell.js";

/**
 * Follows a page as a reader would. A block with `title="path"` is saved there, an `sh` block is run, and each line of
 * a `text` block must be in the output of the commands before it.
 */
export async function followTutorial(page: string, folder: string, variables?: NodeJS.ProcessEnv): Promise<void> {
  let output = "";
  for (const { info, code, line } of codeBlocks(await readFile(page, "utf8"))) {
    const file = info.match(/title="(.+)"/)?.[1];
    if (file) {
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await writeFile(join(folder, file), code);
    } else if (info === "sh") {
      output = await shell(code, folder, variables);
    } else {
      assert.equal(info, "text", `${page}:${line} is not a file, a command or an output`);
      for (const expected of code.trim().split("\n")) {
        assert.ok(output.includes(expected), `${page}:${line} promises\n${expected}\nbut the output was\n${output}`);
      }
    }
  }
}
