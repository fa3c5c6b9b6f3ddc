import { checkIdentifier, quoteIdentifier } from "../identifiers.js";
import { helpersV1 } from "./helpers-v1.js";
import { tablesV1 } from "./tables-v1.js";
import { takingV1 } from "./taking-v1.js";

export interface FrameworkStep {
  readonly version: number;
  /** Takes the schema from the version before to this one. */
  readonly sql: string;
}

/** The version that this code needs. A later one must keep working for it, since nodes are upgraded one by one. */
export const FRAMEWORK_VERSION = 1;

/** The SQL that creates the framework's own tables in `schema`, oldest step first. */
export function frameworkSteps(schema: string): FrameworkStep[] {
  checkIdentifier("The schema", schema);
  const quoted = quoteIdentifier(schema);
  const statements = [...tablesV1(quoted), ...helpersV1(quoted), ...takingV1(quoted)];
  return [{ version: 1, sql: statements.join("\n--> statement-breakpoint\n") }];
}
