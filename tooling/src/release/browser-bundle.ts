import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { launchChromium } from "../browser.js";

const MAX_GZIPPED_BYTES = 25_000;

/** Bundles the browser consumer in `folder`, runs it in Chromium, and says how large it is. */
export async function runInBrowser(folder: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: ["main.ts"],
    platform: "browser",
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  const content = outputFiles.map(({ text }) => text).join("");
  const size = gzipSync(content).length;
  assert.ok(size < MAX_GZIPPED_BYTES, `The browser bundle is ${size} bytes gzipped`);

  await using browser = await launchChromium();
  const page = await browser.newPage();
  const failed = new Promise<never>((_, reject) => page.on("pageerror", reject));
  await Promise.race([
    failed,
    page.addScriptTag({ content, type: "module" }).then(() => page.waitForSelector("text={")),
  ]);
  const { line, events, again, issues } = JSON.parse(await page.innerText("body"));
  assert.deepEqual(
    [line.photo, line.due, events[0].data, again[0].code, issues[0].path],
    [
      "AQI=",
      "2030-01-01T00:00:00.000000Z",
      { total: { amount: "19.9", currency: "EUR" } },
      "sent",
      ["address", "city"],
    ],
  );
  return `${size} bytes gzipped`;
}
