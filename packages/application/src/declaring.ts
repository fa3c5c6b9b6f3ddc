import type { Fields, Needs, Resolved, Uses, Values } from "@vicander/core";
import {
  checkFields,
  checkInteger,
  checkName,
  checkOptions,
  checkUses,
  definitionError,
  dependency,
  isPlainObject,
  modelCodecOf,
} from "@vicander/core/internal";
import { outputFields } from "./output.js";
import { runNested } from "./running.js";
import type {
  Command,
  DeclaredOutput,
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
> {
  /** What it does, for people and for the clients of HTTP and MCP. */
  description: string;
  input: F;
  /** Fields or a model class. The result is checked against it before the commit, and holds nothing else. */
  output?: O;
  /** Repositories, projections, ports and other use cases, which `execute` is given bound to its transaction. */
  uses?: U;
  /** With `false` it opens none, though it still joins its caller's. Default: `true`. */
  transaction?: boolean;
  execute(input: Values<F>, uses: Resolved<U, As>, call: RunningCall): Promise<Returned> | Returned;
}

export interface CommandOptions<F extends Fields, Returned, U extends Uses, O extends DeclaredOutput>
  extends QueryOptions<F, Returned, U, O, "write"> {
  /** How many more times to run after losing to another writer. Never inside an outer transaction. Default: 0. */
  retryOnConflict?: number;
}

interface Untyped
  extends Pick<
    CommandOptions<Fields, unknown, Uses, DeclaredOutput>,
    "description" | "input" | "output" | "uses" | "transaction" | "retryOnConflict"
  > {
  execute(input: object, uses: object, call: RunningCall): unknown;
}

const OPTIONS = ["description", "input", "output", "uses", "transaction", "execute"];

function declare(kind: UseCaseDefinition["kind"], name: string, options: Untyped): unknown {
  checkName(`A ${kind}`, name);
  const owner = `The ${kind} "${name}"`;
  checkOptions(owner, options, kind === "command" ? [...OPTIONS, "retryOnConflict"] : OPTIONS);
  const { description, input, output, uses = {}, transaction = true, retryOnConflict = 0, execute } = options;
  if (typeof description !== "string") throw definitionError(`${owner} needs a description.`);
  if (typeof execute !== "function") throw definitionError(`${owner} needs an execute function.`);
  if (typeof transaction !== "boolean") throw definitionError(`${owner}: transaction must be true or false.`);
  if (!isPlainObject(input)) throw definitionError(`${owner} needs input: an object of fields, or {} for none.`);
  if (output !== undefined && !isPlainObject(output) && !modelCodecOf(output)) {
    throw definitionError(
      `${owner}: output must be a model class or an object of fields, such as { items: field.array(…) }.`,
    );
  }
  checkFields(`${owner}, in input`, input);
  checkFields(`${owner}, in output`, outputFields(output) ?? {});
  checkUses(owner, uses);
  checkInteger(owner, "retryOnConflict", retryOnConflict, 0, 1000);

  const readOnly = kind === "query";
  const definition = { kind, name, input, output, uses, transaction, readOnly, retryOnConflict, execute };
  const asDependency = dependency({ uses, bind: (scope) => (given: unknown) => runNested(scope, definition, given) });
  return Object.freeze({ kind, name, description, input, output, "~definition": definition, ...asDependency });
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
>(name: string, options: CommandOptions<F, Returned, U, O>): Command<F, OutputOf<O, Returned>, Needs<U>> {
  return declare("command", name, options) as Command<F, OutputOf<O, Returned>, Needs<U>>;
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
>(name: string, options: QueryOptions<F, Returned, U, O>): Query<F, OutputOf<O, Returned>, Needs<U>> {
  return declare("query", name, options) as Query<F, OutputOf<O, Returned>, Needs<U>>;
}
