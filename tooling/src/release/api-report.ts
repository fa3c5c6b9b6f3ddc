// Compares each built package's public API with its report in api/. `--update` rewrites the reports.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { publishedPackages, ROOT } from "./packages.js";
import { unnamedTypes } from "./unnamed-types.js";

const { update } = parseArgs({ options: { update: { type: "boolean", default: false } } }).values;
const silent = { default: { logLevel: ExtractorLogLevel.None } };

const entries = publishedPackages().flatMap(({ folder, publicEntries }) =>
  Array.from(publicEntries, ([entry, declarations]) => ({ folder, entry, declarations })),
);
let compilerState: CompilerState | undefined;

function matchesReport({ folder, entry, declarations }: (typeof entries)[number]): boolean {
  const compilerOptions = { module: "NodeNext", lib: ["ESNext", "DOM"], strict: true, skipLibCheck: true, types: [] };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: join(ROOT, "api"),
        reportTempFolder: join(ROOT, "node_modules/.cache/api"),
        // A type that a public signature mentions is part of the promise, exported or not.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  // One program serves every entry, so the libraries' types are read once.
  compilerState ??= CompilerState.create(config, { additionalEntryPoints: entries.map((each) => each.declarations) });
  const { succeeded, apiReportChanged } = Extractor.invoke(config, {
    compilerState,
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback(message) {
      message.handled = message.logLevel === ExtractorLogLevel.Info;
    },
  });
  return succeeded && (update || !apiReportChanged);
}

const changed = entries.filter((each) => !matchesReport(each)).map(({ entry }) => entry);
if (changed.length > 0) {
  console.error(
    `The public API of ${changed.join(", ")} changed. If you meant it, run \`pnpm api --update\` and \`pnpm changeset\`.`,
  );
  process.exitCode = 1;
}

for (const { name, publicEntries } of publishedPackages()) {
  const reports = Array.from(publicEntries.keys(), (entry) => readFileSync(join(ROOT, `api/${entry}.api.md`), "utf8"));
  const unnamed = unnamedTypes(reports);
  if (unnamed.length === 0) continue;
  console.error(`Users of ${name} meet these types and cannot import them. Export each: ${unnamed.join("; ")}.`);
  process.exitCode = 1;
}
