import { Decimal, type DomainEvent, err, type Instant, Money, ok, type Result } from "@vicander/core";
import { type Model, peekState, type State, stateOf, unsealedError } from "./model.js";
import { factoryOf } from "./model-class.js";
import { isSameJson } from "./same-json.js";

// These are functions, not methods, because a method would take a name away from users' fields.

export interface AggregateRoot {
  readonly "~name": string;
  readonly identity: string;
  readonly version: number;
  readonly createdAt: Instant;
}

function genuineState(model: unknown, operation: string): State {
  const state = peekState(model);
  if (state) return state;
  throw unsealedError(model, operation);
}

function jsonOf({ declaration, values }: State): unknown {
  return declaration.stored.encode(values, {});
}

/** Value objects, money and decimals are equal when all their values are; entities and aggregates when their identities are. */
export function equals<T extends Money | Decimal>(a: T | null, b: NoInfer<T> | null): boolean;
export function equals<T extends Model<string>>(a: T | null, b: NoInfer<T> | null): boolean;
export function equals(a: Model<string> | Money | Decimal | null, b: Model<string> | Money | Decimal | null): boolean {
  if (a === null || b === null) return a === b;
  if (a instanceof Money) return b instanceof Money && a.equals(b);
  if (a instanceof Decimal) return b instanceof Decimal && a.equals(b);
  const left = genuineState(a, "equals");
  const right = genuineState(b, "equals");
  if (left.declaration !== right.declaration) return false;
  return left.identity === undefined ? isSameJson(jsonOf(left), jsonOf(right)) : left.identity === right.identity;
}

/** The events emitted since the aggregate was created or loaded, oldest first. The one that `save` returns has none. */
export function pendingEvents(aggregate: AggregateRoot): readonly DomainEvent[] {
  return genuineState(aggregate, "pendingEvents").events.items;
}

/**
 * Runs today's checks and invariants on a model and on everything nested in it, and gives the same instance back.
 * Loading runs none of them, so this finds stored data that a tightened rule would now refuse.
 */
export function validate<T extends Model<string>>(model: T): Result<T> {
  const state = stateOf(model);
  if (!state) return err(unsealedError(model, "validate"));
  const rebuilt = factoryOf(state.modelClass, state.declaration).parse(jsonOf(state), {}, "validate");
  return rebuilt.ok ? ok(model) : rebuilt;
}
