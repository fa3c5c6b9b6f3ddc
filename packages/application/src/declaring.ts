import type { Fields, Needs, Resolved, Uses, Values } from "@vicander/core";
import {
  checkName,
  checkOptions,
  dependency,
  FieldSet,
  isPlainObject,
  modelCodecOf,
  option,
  wiringOption,
} from "@vicander/core/internal";
import { withCommonCodes } from "./declared-errors.js";
import { outputFields } from "./output.js";
import { runNested } from "./running.js";
import type {
  Command,
  Declared,
  DeclaredOutput,
  IncomingCall,
  OutputOf,
  Query,
  Returnable,
  RunningCall,
  UseCaseDefinition,
} from "./use-case.js";

export interface QueryOptions<
  F extends Fields,
  Returned,
  U extends Uses,
  O extends DeclaredOutput,
  As extends "read" | "write" = "read",
  Code extends string = string,
> {
  /** What it does, for people and for the clients of HTTP and MCP. */
  description: string;
  input: F;
  /** Fields or a model class. The result is checked against it before the commit, and holds nothing else. */
  output?: O;
  /** The codes of its own rules and business errors. They type `attempt`, the OpenAPI document and the client. */
  errors?: readonly Code[];
  /** Repositories, projections, ports and other use cases, which `execute` is given bound to its transaction. */
  uses?: U;
  /** With `false` it opens none, though it still joins its caller's. Default: `true`. */
  transaction?: boolean;
  /**
   * Asked before `execute`, and before an idempotent replay, in the same transaction. Only `true` lets the call go ahead;
   * otherwise it is `forbidden`. It can only read. Other use cases and handlers that list this one are not asked about.
   */
  authorize?(input: Values<F>, uses: Resolved<U, "read">, call: IncomingCall): Promise<boolean> | boolean;
  execute(input: Values<F>, uses: Resolved<U, As>, call: RunningCall): Promise<Returned> | Returned;
}

export interface CommandOptions<
  F extends Fields,
  Returned,
  U extends Uses,
  O extends DeclaredOutput,
  Code extends string = string,
> extends QueryOptions<F, Returned, U, O, "write", Code> {
  /** How many more times to run after losing to another writer. Never inside an outer transaction. Default: 0. */
  retryOnConflict?: number;
}

interface Untyped
  extends Pick<
    CommandOptions<Fields, unknown, Uses, DeclaredOutput>,
    "description" | "input" | "output" | "errors" | "uses" | "transaction" | "retryOnConflict"
  > {
  authorize?(input: object, uses: object, call: IncomingCall): unknown;
  execute(input: object, uses: object, call: RunningCall): unknown;
}

const QUERY_OPTIONS = {
  description: option.required(option.text, "a description"),
  input: option.required(option.where(isPlainObject, "fields"), "input: an object of fields, or {} for none"),
  output: option.where(
    (output) => isPlainObject(output) || modelCodecOf(output) !== undefined,
    "a model class or an object of fields, such as { items: field.array(…) }",
  ),
  errors: option.where(
    (codes) => Array.isArray(codes) && codes.every((code) => typeof code === "string"),
    'a list of codes, such as ["out_of_stock"]',
  ),
  uses: wiringOption.uses,
  transaction: option.flag,
  authorize: option.callback,
  execute: option.required(option.callback, "an execute function"),
};
const COMMAND_OPTIONS = { ...QUERY_OPTIONS, retryOnConflict: option.integer(0, 1000) };

function declare(kind: UseCaseDefinition["kind"], name: string, options: Untyped): unknown {
  checkName(`A ${kind}`, name);
  const owner = `The ${kind} "${name}"`;
  checkOptions(owner, options, kind === "command" ? COMMAND_OPTIONS : QUERY_OPTIONS);
  const {
    description,
    input,
    output,
    errors,
    uses = {},
    transaction = true,
    retryOnConflict = 0,
    authorize,
    execute,
  } = options;
  FieldSet.check(`${owner}, in input`, input, "input");
  FieldSet.check(`${owner}, in output`, outputFields(output) ?? {}, "output");

  const readOnly = kind === "query";
  const codes = errors && withCommonCodes(errors);
  const definition = {
    kind,
    name,
    input,
    output,
    codes,
    uses,
    transaction,
    readOnly,
    retryOnConflict,
    authorize,
    execute,
  };
  const asDependency = dependency({ uses, bind: (scope) => (given: unknown) => runNested(scope, definition, given) });
  return Object.freeze({ kind, name, description, input, output, errors, "~definition": definition, ...asDependency });
}

// The casts below add what exists for the compiler alone.

/**
 * Declares a use case that changes something. Its input is validated first; then `execute` runs in one transaction,
 * which commits unless it throws or returns a failed `Result`.
 *
 * @example
 * const Rename = command("Rename", {
 *   description: "Rename a list",
 *   input: { listId: field.ref(TodoList), name: field.string() },
 *   uses: { lists: TodoLists },
 *   execute: async ({ listId, name }, { lists }) => lists.save((await lists.get(listId)).update({ name }).unwrap()),
 * });
 */
export function command<
  F extends Fields,
  Returned extends Returnable<O>,
  U extends Uses = {},
  O extends DeclaredOutput = undefined,
  Name extends string = string,
  Code extends string = string,
>(
  name: Name,
  options: CommandOptions<F, Returned, U, O, Code>,
): Command<F, OutputOf<O, Returned>, Needs<U>, NoInfer<Declared<Name, Code, O>>> {
  return declare("command", name, options) as never;
}

/**
 * Declares a use case that only reads. It runs in a read-only transaction, on a single snapshot.
 *
 * @example
 * const CountLists = query("CountLists", {
 *   description: "How many lists there are",
 *   input: {},
 *   uses: { lists: TodoLists },
 *   execute: (_, { lists }) => lists.count(),
 * });
 */
export function query<
  F extends Fields,
  Returned extends Returnable<O>,
  U extends Uses = {},
  O extends DeclaredOutput = undefined,
  Name extends string = string,
  Code extends string = string,
>(
  name: Name,
  options: QueryOptions<F, Returned, U, O, "read", Code>,
): Query<F, OutputOf<O, Returned>, Needs<U>, NoInfer<Declared<Name, Code, O>>> {
  return declare("query", name, options) as never;
}
