import { quoteIdentifier } from "@vicander/postgres/internal";
import { helpersV1 } from "./format-1/helpers.js";
import { tablesV1 } from "./format-1/tables.js";
import { takingV1 } from "./format-1/taking.js";
import { earlierNodesV2 } from "./format-2/earlier-nodes.js";
import { publishV2 } from "./format-2/publish.js";
import { tablesV2 } from "./format-2/tables.js";

export interface FrameworkStep {
  readonly version: number;
  /** Takes the schema from the version before to this one. */
  readonly sql: string;
}

/** The version that this code needs. A later one must keep working for it, since nodes are upgraded one by one. */
export const FORMAT = 2;

/** The SQL that creates the framework's own tables in `schema`, oldest step first. A released step never changes. */
export function frameworkSteps(schema: string): FrameworkStep[] {
  const s = quoteIdentifier(schema);
  return [
    [...tablesV1(s), ...helpersV1(s), ...takingV1(s)],
    [...tablesV2(s), publishV2(schema), ...earlierNodesV2(s), `update ${s}.schema_version set version = 2;`],
  ].map((statements, index) => ({ version: index + 1, sql: statements.join("\n--> statement-breakpoint\n") }));
}
