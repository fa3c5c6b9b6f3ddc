import { BusinessError, type DomainEvent, type EventOrigin, err, type Instant, ok, type Result } from "@vicander/core";
import {
  annotate,
  asResult,
  clip,
  definitionError,
  FieldSet,
  type FieldSpec,
  isPlainObject,
  modelCodecOf,
  Reading,
  SealedEvent,
  suggest,
  timerChanges,
} from "@vicander/core/internal";
import { v7 } from "uuid";
import type { Operate, Step } from "./change.js";
import { MANAGED_FIELDS } from "./declaration.js";
import { draft, type Model, type State, seal, stateOf, unsealedError } from "./model.js";
import { brokenRules, sealIfValid } from "./rules.js";
import { Trail } from "./trail.js";

type Path = readonly (string | number)[];

/** The types of valibot's checks that look only at the length. */
const OF_LENGTH = /^((min|max|not)_)?length$|^non_empty$/;

/** The next state of an entity, while it is being worked out. Only the fields that a step touches are read again. */
export class Revision {
  readonly #before: State;
  readonly #operation: string;
  readonly #at: Instant;
  readonly #values: Record<string, unknown>;
  readonly #reading = new Reading({ mode: "input" });
  /** The lists that `item` has copied and changes in place until the end, each with its positions by identity. */
  readonly #copies = new Map<unknown[], Map<unknown, number> | undefined>();
  #events: State["events"];
  #timers: State["timers"];
  #touched = false;

  constructor(before: State, operation: string, at: Instant) {
    this.#before = before;
    this.#operation = operation;
    this.#at = at;
    this.#events = before.events;
    this.#timers = before.timers;
    this.#values = { ...before.values };
    // Another node's clock may be ahead of ours.
    if (at > String(before.values.updatedAt)) this.#values.updatedAt = at;
  }

  /** For `update`, whose patch is often a spread of the entity, and so may name what cannot change. */
  update(patch: unknown): Result<Model<string>> {
    this.#set(patch, "ignore");
    return this.#reading.violations.length > 0 ? err(this.#malformed("validation_failed")) : this.#finish(true);
  }

  /** `isNew` is for an entity whose invariants have only just run. */
  apply(steps: readonly Step[], isNew = false): Result<Model<string>> {
    const { violations } = this.#reading;
    for (const step of steps) {
      // Later steps would see a half-applied change, and an event often repeats the value that was just refused.
      if (violations.length > 0 && step.kind !== "set") continue;
      const error = this.#take(step);
      if (error) return err(this.locate(error));
    }
    if (violations.length === 0) return this.#finish(this.#touched || !isNew);
    return err(this.#malformed(violations.some(({ details }) => details.unsealed) ? "unsealed" : "validation_failed"));
  }

  /** Says where an error happened, and takes this entity's secrets out of it. */
  locate(error: BusinessError): BusinessError {
    const { declaration, identity, values } = this.#before;
    const cleaned = declaration.stored.secretsIn([values, this.#values]).cleanError(error);
    return annotate(cleaned, { entity: declaration.name, entityId: identity, operation: this.#operation });
  }

  #take(step: Step): BusinessError | undefined {
    if (step.kind === "set") return this.#set(step.patch, "refuse");
    if (step.kind === "emit") return this.#emit(step);
    if (step.kind === "schedule" || step.kind === "unschedule") return this.#changeTimer(step);
    return step.kind === "item" ? this.#item(step.key, step.id, step.operate) : this.#one(step.key, step.operate);
  }

  #set(patch: unknown, onIdentity: "ignore" | "refuse"): BusinessError | undefined {
    if (!isPlainObject(patch)) return void this.#reading.fail("invalid_type", "A patch must be a plain object");
    const { settable, key: identityKey } = this.#before.declaration;
    for (const key of Object.keys(patch)) {
      const given = patch[key];
      if (given === undefined || given === this.#values[key] || MANAGED_FIELDS.includes(key)) continue;
      const spec = settable.get(key);
      if (!spec) {
        this.#reading.fail("unknown_field", `is not a field. ${suggest(key, [...settable.keys()])}`, clip(key, 100));
      } else if (!identityKey?.parts.includes(key)) {
        this.#assign(key, spec, given);
      } else if (
        onIdentity === "refuse" &&
        identityKey.encode({ ...this.#values, [key]: given }) !== this.#before.identity
      ) {
        return identityChanged([key]);
      }
    }
    return undefined;
  }

  #assign(key: string, spec: FieldSpec, given: unknown): undefined {
    const value = this.#reading.member(key, spec, given);
    if (value !== Reading.INVALID) this.#values[key] = value;
    this.#touched = true;
  }

  #item(key: string, id: unknown, operate: Operate): BusinessError | undefined {
    const spec = this.#before.declaration.settable.get(key);
    const codec = modelCodecOf(spec?.type.item?.type.target);
    if (spec?.type.kind !== "array" || codec?.kind !== "entity")
      throw this.#misuse(`item("${key}") needs a field.list of entities`);
    // It is an array, or null.
    const list = (this.#values[key] ?? []) as unknown[];
    const isFirst = !this.#copies.has(list);
    const items = isFirst ? [...list] : list;
    // One search is cheaper than an index. A stored list may hold an identity twice, and then the first counts.
    const positions = isFirst
      ? undefined
      : (this.#copies.get(items) ??
        new Map(items.map((item, index) => [stateOf(item)?.identity, index] as const).reverse()));
    const identity = codec.key?.parse(id);
    const index = positions
      ? (positions.get(identity) ?? -1)
      : items.findIndex((item) => stateOf(item)?.identity === identity);
    if (index < 0)
      return notFound(key, `There is no such ${codec.name}`, spec.sensitive ? {} : { id: clip(String(id), 100) });
    const changed = this.#operateOn(items[index], operate, [key, index]);
    if (!changed.ok) return changed.error;
    items[index] = changed.value;
    this.#values[key] = items;
    this.#copies.set(items, positions);
    this.#touched = true;
    // The other items, this one's identity and the length are the same, so the list seldom needs to be read again.
    if (!codec.is(changed.value) || spec.checks.some(({ type }) => isFirst || !OF_LENGTH.test(type)))
      this.#reading.member(key, spec, items);
    return undefined;
  }

  #one(key: string, operate: Operate): BusinessError | undefined {
    const spec = this.#before.declaration.settable.get(key);
    if (spec?.type.kind !== "model") throw this.#misuse(`one("${key}") needs a field.one`);
    if (this.#values[key] === null) return notFound(key, `There is no ${modelCodecOf(spec.type.target)?.name}`, {});
    const changed = this.#operateOn(this.#values[key], operate, [key]);
    return changed.ok ? this.#assign(key, spec, changed.value) : changed.error;
  }

  #operateOn(nested: unknown, operate: Operate, path: Path): Result<unknown> {
    const returned = operate(nested);
    const result = asResult(returned);
    if (result !== returned)
      throw this.#misuse(`the function given for "${path[0]}" must return an operation's Result`);
    if (!result.ok) {
      const violations = result.error.violations.map((violation) => ({
        ...violation,
        path: [...path, ...violation.path],
      }));
      return err(Object.assign(annotate(result.error, {}), { violations }));
    }
    const after = stateOf(result.value);
    if (!after) return err(unsealedError(result.value, this.#operation));
    return after.identity === stateOf(nested)?.identity ? ok(result.value) : err(identityChanged(path));
  }

  #emit(step: Extract<Step, { kind: "emit" }>): BusinessError | undefined {
    const event = this.#eventOf(step);
    if (!event.ok) return event.error;
    this.#events = this.#events.with(event.value);
    return undefined;
  }

  #changeTimer(step: Extract<Step, { kind: "schedule" | "unschedule" }>): BusinessError | undefined {
    const { set, cancel } = timerChanges;
    try {
      const change =
        step.kind === "schedule"
          ? set(this.#eventOf(step).unwrap(), step.options)
          : cancel({ ...this.#source(step.kind), key: step.key });
      this.#timers = (this.#timers ?? new Trail()).with(change);
      return undefined;
    } catch (error) {
      if (error instanceof BusinessError) return error;
      throw error;
    }
  }

  #eventOf({ kind, event, data }: Extract<Step, { kind: "emit" | "schedule" }>): Result<DomainEvent> {
    const { aggregateType, aggregateId } = this.#source(kind);
    if (!event?.["~upcast"]) throw this.#misuse(`${kind}() takes an event made by event(), then its data`);
    const payload = FieldSet.of(event.fields).read(data, { mode: "input" });
    if (!payload.ok) return err(annotate(payload.error, { context: { event: event.type } }));
    return ok(
      new SealedEvent(event, {
        id: v7(),
        data: payload.value,
        occurredAt: this.#at,
        aggregateType,
        aggregateId,
        aggregateVersion: null,
        context: {},
      }),
    );
  }

  #source(verb: string): EventOrigin {
    const { declaration, identity = "" } = this.#before;
    if (declaration.kind === "aggregate") return { aggregateType: declaration.name, aggregateId: identity };
    throw this.#misuse(`only an aggregate ${verb}s events, so ${verb} from the one that holds it`);
  }

  #finish(runInvariants: boolean): Result<Model<string>> {
    const { modelClass, declaration, identity, values, row } = this.#before;
    for (const list of this.#copies.keys()) Object.freeze(list);
    const state = {
      modelClass,
      declaration,
      values: this.#values,
      identity,
      events: this.#events,
      timers: this.#timers,
      row,
    };
    return runInvariants ? sealIfValid(state, this.#operation, values) : ok(seal(draft(state)));
  }

  #malformed(code: string): BusinessError {
    return brokenRules(
      code,
      this.#reading.violations,
      this.#before.declaration,
      this.#before.identity,
      this.#operation,
    );
  }

  #misuse(problem: string): Error {
    return definitionError(`${this.#before.declaration.name}.${this.#operation}: ${problem}.`);
  }
}

function refusal(code: string, message: string, path: Path, details: Record<string, unknown>): BusinessError {
  return new BusinessError(code, message, { details, violations: [{ code, message, path, details }] });
}

function identityChanged(path: Path): BusinessError {
  return refusal("identity_changed", "An identity cannot change. Create another entity instead", path, {});
}

function notFound(key: string, message: string, details: Record<string, unknown>): BusinessError {
  return refusal("item_not_found", message, [key], details);
}
