import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

// Codes travel through many helpers, so every snake_case string counts as one unless it is named here.
const NOT_CODES = new Set([
  ...["add_enum_values", "rule_threw", "timed_out", "snake_case", "vicander_outbox", "vicander_commits"],
  // PostgreSQL's names, and those of the framework's tables.
  ...["constraint_name", "exec_stmt_raise", "handler_id", "pick_again", "pick_due", "table_name", "vicander_functions"],
  ...["change_timers", "due_at", "fire_timers", "last_at", "next_at", "p_ahead_ms"],
  ...["inbox_keys", "pending_v1", "tenant_scopes", "v_step", "v_tenant", "vicander_tenant"],
  ...["domain_events", "domain_events_id_key"],
  // The names of checks.
  ...["max_length", "min_length", "multiple_of", "non_empty"],
  // The kinds of drift.
  ...[
    "column_type",
    "extra_column",
    "missing_column",
    "missing_constraint",
    "missing_index",
    "missing_table",
    "row_security",
  ],
  ...["check_expression", "column_default", "primary_key", "unvalidated_constraint"],
  // What a migration sets and adds.
  ...["session_authorization", "vicander_not_null"],
]);
const KIND_BY_MAKER = new Map([
  ["BusinessError", "business"],
  ["Refusal", "business"],
  ["InfrastructureError", "infrastructure"],
  ["failure", "infrastructure"],
  ["reading.fail", "violation"],
  ["this.fail", "violation"],
  ["refusal", undefined],
]);

/** Each code in some source, with its kind where the call that takes it shows one. */
function codesIn(source: string) {
  const found: { code: string; kind: string | undefined }[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteralLike(node) && /^[a-z]+(_[a-z0-9]+)*$/.test(node.text)) {
      const { text: code, parent } = node;
      const call = ts.isCallOrNewExpression(parent) ? parent : undefined;
      const maker = call?.arguments.find((each) => !ts.isNumericLiteral(each)) === node && call.expression.getText();
      const isNamedCode =
        (ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent)) && parent.name.getText() === "code";
      const isServersFault = maker === "Refusal" && Number(call.arguments[0].getText()) >= 500;
      const looksLikeCode = code.includes("_") && !code.startsWith("pg_") && !NOT_CODES.has(code);
      if (KIND_BY_MAKER.has(maker) || isNamedCode || looksLikeCode)
        found.push({ code, kind: isServersFault ? "infrastructure" : KIND_BY_MAKER.get(maker) });
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}

const raised = readdirSync(join(ROOT, "packages"))
  .flatMap((name) =>
    readdirSync(join(ROOT, "packages", name, "src"), { recursive: true }).map((file) =>
      join("packages", name, "src", file),
    ),
  )
  .filter((file) => file.endsWith(".ts") && !/\.test(-d)?\.ts$/.test(file) && !file.split(sep).includes("fixtures"))
  .flatMap((file) => codesIn(read(file)).map((found) => ({ ...found, file })));

const rows = Array.from(
  read("docs/errors.md").matchAll(/^\| `(\w+)` +\| (\w+)[^|]*\| ([^|\s][^|]*)\| [^|\s][^|]*\|$/gm),
  ([, code, kind, cause]) => ({ code, kind, cause }),
);

test("docs/errors.md gives a cause and a fix for every code in the source", () => {
  const unlisted = raised.filter(({ code }) => !rows.some((row) => row.code === code));
  expect(unlisted, "Add each to docs/errors.md, or to NOT_CODES if it is no code").toEqual([]);
});

test("it lists each code once, and none that the source lacks", () => {
  const codes = new Set(raised.map(({ code }) => code));
  expect(rows.filter(({ code }) => !codes.delete(code))).toEqual([]);
});

test("it gives each code the kind that it is raised with", () => {
  // Only a violation and a business error may share a code, and then the cause says so.
  const fits = (kind: string, row) =>
    row.kind === kind || (![kind, row.kind].includes("infrastructure") && row.cause.includes(kind));
  const wrong = raised.filter(({ code, kind }) => kind && rows.some((row) => row.code === code && !fits(kind, row)));
  expect(wrong).toEqual([]);
});

test.each([
  ['new BusinessError(\n"late",\n"message")', [{ code: "late", kind: "business" }]],
  ['new Refusal(410, "gone", "")', [{ code: "gone", kind: "business" }]],
  ['anyHelper(path, "too_late")', [{ code: "too_late" }]],
  ['const violation = { code: "late" }', [{ code: "late" }]],
  ['log("late") // "too_late"', []],
])("the search reads %j", (source, codes) => {
  expect(codesIn(source)).toEqual(codes);
});
