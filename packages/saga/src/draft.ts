import { field, InfrastructureError, type Instant } from "@vicander/core";
import { checkOptions, clip, definitionError, FieldSet, option, suggest } from "@vicander/core/internal";
import { type Blueprint, commandsOf } from "./blueprint.js";
import { storedInput } from "./compensation-input.js";
import type { Course } from "./instance.js";

export type When = { readonly afterMs: number } | { readonly at: Instant };

/** What a step has asked for. */
export interface Changes {
  state: Readonly<Record<string, unknown>>;
  /** The fields of `state` to store. */
  readonly changed: Set<string>;
  readonly compensations: Course["compensations"][number][];
  /** `null` cancels. */
  readonly timeouts: Map<string, When | null>;
  ending?: { readonly reason: string } | "completed";
  /** Set when the step is over. */
  closed?: true;
}

export const LONGEST_WAIT_MS: number = 100 * 365 * 86_400_000;
const AT = FieldSet.of({ at: field.instant() });

/** Throws the business error `validation_failed`. */
export const instantOf = (at: unknown): Instant => AT.read({ at }, { mode: "input" }).unwrap().at;

export function reasonOf(owner: string, reason: unknown): string {
  if (typeof reason === "string" && reason.trim() !== "") return clip(reason.trim(), 200);
  throw definitionError(`${owner} needs a reason, such as "unpaid".`);
}

/** The `saga` that a step is given. It checks what it is told, and notes it in `changes`. */
export class Draft {
  readonly #blueprint: Blueprint;
  readonly #changes: Changes;

  constructor(blueprint: Blueprint, changes: Changes) {
    this.#blueprint = blueprint;
    this.#changes = changes;
  }

  get state(): object {
    return this.#changes.state;
  }

  set(given: Readonly<Record<string, unknown>>): this {
    const owner = this.#admit("set");
    const { fields, keyField } = this.#blueprint;
    const settable = Object.keys(fields).filter((name) => name !== keyField);
    checkOptions(owner, given, Object.fromEntries(settable.map((name) => [name, option.any])));
    const names = Object.keys(given).filter((name) => given[name] !== undefined);
    // Only these are checked, so that a rule that was tightened since does not fail the others.
    const picked = Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
    const values = FieldSet.of(picked).read(given, { mode: "input" }).unwrap();
    this.#changes.state = FieldSet.of(fields).seal({ ...this.#changes.state, ...values });
    for (const name of names) this.#changes.changed.add(name);
    return this;
  }

  compensateWith(name: string, given: unknown): this {
    const owner = this.#admit("compensateWith");
    const commands = commandsOf(this.#blueprint);
    const fields = commands.get(name);
    if (!fields) {
      throw definitionError(
        `${owner} takes the name of a command in uses. ${suggest(String(name), [...commands.keys()])}`,
      );
    }
    this.#changes.compensations.push({ name, input: storedInput(owner, fields, given ?? {}) });
    return this;
  }

  timeout(name: string, when: { afterMs?: number; at?: unknown }): this {
    const owner = this.#admitTimeout("timeout", name);
    checkOptions(owner, when, { afterMs: option.integer(0, LONGEST_WAIT_MS), at: option.any });
    const { afterMs, at } = when;
    if ((afterMs === undefined) === (at === undefined)) throw definitionError(`${owner} needs either afterMs or at.`);
    this.#changes.timeouts.set(name, afterMs === undefined ? { at: instantOf(at) } : { afterMs });
    return this;
  }

  cancelTimeout(name: string): this {
    this.#admitTimeout("cancelTimeout", name);
    this.#changes.timeouts.set(name, null);
    return this;
  }

  complete(): this {
    return this.#end(this.#admit("complete"), "completed");
  }

  abort(reason: string): this {
    const owner = this.#admit("abort");
    return this.#end(owner, { reason: reasonOf(owner, reason) });
  }

  #end(owner: string, ending: NonNullable<Changes["ending"]>): this {
    if (this.#changes.ending) throw definitionError(`${owner} came after complete() or abort(). End an instance once.`);
    this.#changes.ending = ending;
    return this;
  }

  #admitTimeout(method: string, name: string): string {
    const owner = this.#admit(method);
    const { timeouts } = this.#blueprint;
    if (timeouts.has(name)) return owner;
    throw definitionError(
      `${owner} names "${name}", which has no onTimeout(). ${suggest(String(name), [...timeouts.keys()])}`,
    );
  }

  #admit(method: string): string {
    const owner = `The saga "${this.#blueprint.name}": ${method}()`;
    if (!this.#changes.closed) return owner;
    throw new InfrastructureError("transaction_closed", `${owner} was called after its step. Await every call.`);
  }
}
