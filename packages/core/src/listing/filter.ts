import { suggest } from "../errors/error-text.js";
import type { BusinessError } from "../errors/errors.js";
import type { FieldSpec } from "../fields/field-type.js";
import { UNSTORABLE_TEXT } from "../fields/scalar-types.js";
import { isPlainObject, isStorableText } from "../values/json.js";
import { type Columns, type Path, refusal, scalarColumn } from "./columns.js";
import { endsInEscape, escapeLike } from "./like.js";
import { readOperand } from "./operand.js";
import type { Condition } from "./plan.js";

const MAX_DEPTH = 32;
const MAX_CONDITIONS = 1000;
/** Each is one parameter, and a filter and a spec together must stay under the 32,767 that every driver can send. */
const MAX_LIST_VALUES = 10_000;
const MAX_VALUE_LENGTH = 100_000;
const MAX_PATTERN_LENGTH = 1000;
const OPERATORS = ["eq", "ne", "gt", "gte", "lt", "lte", "in", "notIn", "like", "ilike", "contains"];
const UNDEFINED = "is undefined. Leave the entry out to match every row, or pass null to match null.";

const invalid = (path: Path, problem: string): BusinessError => refusal("invalid_filter", path, problem);
export const negation = (condition: Condition): Condition => ({ op: "not", condition });

export function junction(op: "and" | "or", conditions: readonly Condition[]): Condition {
  const flat = conditions.flatMap((part) => (part.op === op ? part.conditions : [part]));
  return flat.length === 1 && flat[0] ? flat[0] : { op, conditions: flat };
}

/** Checks a filter from anywhere, or throws `invalid_filter`. `name` starts the path in the error. */
export function checkFilter(filter: unknown, columns: Columns, name = "filter"): Condition {
  return new FilterCheck(columns).filter(filter, [name], 1);
}

class FilterCheck {
  #conditions = 0;
  #listValues = 0;

  constructor(readonly columns: Columns) {}

  filter(filter: unknown, path: Path, depth: number): Condition {
    if (depth > MAX_DEPTH) throw invalid(path.slice(0, 1), `is nested more than ${MAX_DEPTH} levels deep`);
    if (!isPlainObject(filter)) throw invalid(path, 'must be an object, such as { "status": "open" }');
    const keys = Object.keys(filter);
    if (keys.length === 0) this.#count(path);
    return junction(
      "and",
      keys.map((key) => this.#entry(key, filter[key], [...path, key], depth)),
    );
  }

  #entry(key: string, given: unknown, path: Path, depth: number): Condition {
    if (key === "$not") return negation(this.filter(given, path, depth + 1));
    if (key === "$and" || key === "$or") {
      if (!Array.isArray(given)) throw invalid(path, "must be an array of filters");
      if (given.length === 0) this.#count(path);
      // `Array.from` visits the holes of a sparse array, which `map` would skip.
      const parts = Array.from(given, (part, index) => this.filter(part, [...path, index], depth + 1));
      return junction(key === "$and" ? "and" : "or", parts);
    }
    if (key.startsWith("$") && !this.columns.has(key)) throw invalid(path, "is not one of $and, $or and $not");

    const spec = scalarColumn(this.columns, key, "invalid_filter", path);
    if (Array.isArray(given)) throw invalid(path, 'is an array. To match any of several values, use { "in": [...] }.');
    if (!isPlainObject(given)) return this.#operator(key, spec, "eq", given, path);
    const operators = Object.keys(given);
    if (operators.length === 0) throw invalid(path, `has no operator. ${suggest("", OPERATORS)}`);
    return junction(
      "and",
      operators.map((operator) => this.#operator(key, spec, operator, given[operator], [...path, operator])),
    );
  }

  #operator(field: string, spec: FieldSpec, operator: string, given: unknown, path: Path): Condition {
    this.#count(path);
    switch (operator) {
      case "eq":
        return given === null ? { op: "isNull", field } : { op: "eq", field, value: operand(spec, given, path) };
      case "ne":
        return negation(
          given === null ? { op: "isNull", field } : { op: "eq", field, value: operand(spec, given, path) },
        );
      case "gt":
      case "gte":
      case "lt":
      case "lte":
        if (given === null) throw invalid(path, 'cannot compare with null. Use null or { "ne": null } as the entry.');
        return { op: operator, field, value: operand(spec, given, path) };
      case "in":
        return this.#membership(field, spec, given, path);
      case "notIn":
        return negation(this.#membership(field, spec, given, path));
      case "like":
      case "ilike": {
        const pattern = patternText(spec, given, path);
        if (endsInEscape(pattern)) throw invalid(path, "ends with a lone backslash. Double it to match a backslash.");
        return { op: operator, field, pattern };
      }
      case "contains":
        return { op: "ilike", field, pattern: `%${escapeLike(patternText(spec, given, path))}%` };
      default:
        throw invalid(path, `is not an operator. ${suggest(operator.replace(/^\$/, ""), OPERATORS)}`);
    }
  }

  #membership(field: string, spec: FieldSpec, given: unknown, path: Path): Condition {
    if (!Array.isArray(given)) throw invalid(path, "must be an array of values");
    this.#listValues += given.length;
    if (this.#listValues > MAX_LIST_VALUES) {
      throw invalid(path.slice(0, 1), `has more than ${MAX_LIST_VALUES} values in its in and notIn lists`);
    }
    const values = Array.from(given, (item, index) => (item === null ? null : operand(spec, item, [...path, index])));
    const listed: Condition = { op: "in", field, values: values.filter((value) => value !== null) };
    return values.includes(null) ? junction("or", [listed, { op: "isNull", field }]) : listed;
  }

  #count(path: Path): void {
    this.#conditions += 1;
    if (this.#conditions > MAX_CONDITIONS)
      throw invalid(path.slice(0, 1), `has more than ${MAX_CONDITIONS} conditions`);
  }
}

function operand(spec: FieldSpec, given: unknown, path: Path): unknown {
  if (given === undefined) throw invalid(path, UNDEFINED);
  if (typeof given === "string" && given.length > MAX_VALUE_LENGTH) {
    throw invalid(path, `is longer than ${MAX_VALUE_LENGTH} characters`);
  }
  const read = readOperand(spec, given);
  if (read.ok) return read.value;
  throw invalid(
    path,
    read.error.has("required") ? "is the word null in a string. Pass null itself." : read.error.message,
  );
}

function patternText(spec: FieldSpec, given: unknown, path: Path): string {
  if (spec.type.column !== "text") throw invalid(path, `matches text, and this field is of the kind ${spec.type.kind}`);
  if (given === undefined) throw invalid(path, UNDEFINED);
  if (typeof given !== "string") throw invalid(path, "must be a string");
  if (given.length > MAX_PATTERN_LENGTH) throw invalid(path, `is longer than ${MAX_PATTERN_LENGTH} characters`);
  if (!isStorableText(given)) throw invalid(path, UNSTORABLE_TEXT);
  return given;
}
