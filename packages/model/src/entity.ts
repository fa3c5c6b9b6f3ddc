import { err, type FieldCode, type Fields, type Id, type Instant, now, type Result } from "@vicander/core";
import { asResult, checkOptions, definitionError, observerFinders, option } from "@vicander/core/internal";
import type { CodeOf, Specification } from "@vicander/specification";
import { findCopyInArguments } from "./arguments.js";
import { type Change, type Patch, Steps } from "./change.js";
import { Model, peekState, type State, stateOf, unsealedError } from "./model.js";
import { Revision } from "./revision.js";
import { brokenRules, evaluateAll, withoutSecrets } from "./rules.js";

/** The codes that making or changing a `T` can fail with. */
export type InvariantCode<T extends { invariants(): readonly unknown[] }> =
  FieldCode | CodeOf<ReturnType<T["invariants"]>[number]>;

const OPERATION_OPTIONS = { requires: option.any, apply: option.any };

/** Carries out what an `apply` function returned. */
export function applyChange(
  state: State,
  operation: string,
  returned: unknown,
  createdAt?: Instant,
): Result<Model<string>> {
  const revision = new Revision(state, operation, createdAt ?? now());
  const result = asResult(returned);
  if (!result.ok) return err(revision.locate(result.error));
  const change = Steps.of(result.value);
  if (change?.dropped === 0) return revision.apply(change.steps, createdAt !== undefined);
  const problem = change
    ? "a step was made and not returned, so it would be lost. Each step gives a new change, so chain them: it.set(...).emit(...)"
    : "the function must return its change or err(...), and cannot be async: (it) => it.set({ ... })";
  throw definitionError(`${state.declaration.name}.${operation}: ${problem}.`);
}

function operate(
  entity: object,
  name: string,
  requires: readonly unknown[] | undefined,
  apply: (change: never) => unknown,
): Result<unknown> {
  const state = stateOf(entity);
  if (!state) return err(unsealedError(entity, name));
  const copy = findCopyInArguments(entity);
  if (copy) return err(unsealedError(copy, name));
  const { declaration, identity, values } = state;
  const unmet = requires && evaluateAll(declaration.name, requires, entity);
  if (unmet?.length) {
    return err(
      brokenRules("precondition_failed", withoutSecrets(unmet, declaration, [values]), declaration, identity, name),
    );
  }
  // `Steps` is `Change` without its type parameters.
  return applyChange(state, name, apply(new Steps() as never));
}

/** A model belongs to no app, so this goes to the logger of the use case or handler that is running, if any. */
function logOperation(entity: object, operation: string, { error }: Result<unknown>): void {
  for (const find of observerFinders) {
    const observer = find();
    if (!observer) continue;
    const state = stateOf(entity);
    const fields = { entity: state?.declaration.name, entityId: state?.identity, operation };
    if (!error) observer.debug(fields, "operation ok");
    else observer.debug({ ...fields, codes: error.violations.map(({ code }) => code) }, "operation rejected");
  }
}

// The casts to `never` below narrow a result to this class and to the codes of its rules, which only the compiler knows.

/** A model with an identity. It never changes: `update` and operations return its next state. */
export abstract class Entity<Name extends string, Mutable extends Fields, IsRoot extends boolean> extends Model<Name> {
  declare readonly createdAt: Instant;
  /** Advanced by `update` and by every operation. */
  declare readonly updatedAt: Instant;

  /** The identity as one string: the value of its only field, or its parts joined with `:`. */
  get identity(): Id<Name> {
    const identity = peekState(this)?.identity;
    if (identity === undefined) throw unsealedError(this, "identity");
    return identity;
  }

  /**
   * Sets fields and runs the invariants. The identity, the timestamps and the version are ignored if the patch has them.
   *
   * @example list.update({ name: "Home" }); list.update(({ name }) => ({ name: name.trim() }))
   */
  update(patch: Patch<Mutable> | ((current: this) => Patch<Mutable>)): Result<this, InvariantCode<this>> {
    const state = stateOf(this);
    if (!state) return err(unsealedError(this, "update"));
    return new Revision(state, "update", now()).update(typeof patch === "function" ? patch(this) : patch) as never;
  }

  /**
   * Checks `requires`, applies the change, and runs the invariants. If any of that fails, no event is kept.
   *
   * @example
   * complete() {
   *   return this.operation("complete", { requires: [isOpen], apply: (item) => item.set({ status: "done" }) });
   * }
   */
  protected operation<S extends readonly Specification<this>[] = [], C extends string = never>(
    name: keyof this & string,
    definition: {
      requires?: S;
      apply: (change: Change<Mutable, IsRoot>) => { readonly "~code": C } | Result<{ readonly "~code": C }, C>;
    },
  ): Result<this, CodeOf<S[number]> | NoInfer<C> | InvariantCode<this>> {
    checkOptions("An operation", definition, OPERATION_OPTIONS);
    const result = operate(this, name, definition.requires, definition.apply);
    logOperation(this, name, result);
    return result as never;
  }
}
