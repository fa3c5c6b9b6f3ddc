import { findProgram } from "@vicander/tooling/test";
import { prepare, refuse } from "./harness/workspace.js";
import { type Options, readOptions, USAGE } from "./options.js";
import { summaryText } from "./report.js";

let options: Options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  refuse(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
}
if (options.help) {
  console.log(USAGE);
  process.exit();
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 22 || (major === 22 && minor < 18)) {
  refuse(
    `The benchmark's peers, pg-boss and graphile-worker, need Node 22 or later (22.18 at least). This is Node ${process.versions.node}.`,
  );
}
if (options.scenarios.includes("relay") && !findProgram("nats-server")) {
  refuse('The "relay" scenario needs nats-server. Install it (apt-get install nats-server), or name other scenarios.');
}

prepare();

const { run } = await import("./run.js");
const results = await run(options, options.json ? console.error : console.log);
console.log(options.json ? JSON.stringify(results, null, 2) : summaryText(results));
