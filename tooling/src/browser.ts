import type { Browser } from "playwright-core";
import { chromiumPath } from "./programs.js";

/** The machine's own Chromium, headless. Guard the suite with `describe.runIf(available.chromium)`. */
export async function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error("Chromium was not found. Install it, for example `apt-get install chromium`.");
  // Loaded late: most tests import this package, and few need a browser.
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] });
}
