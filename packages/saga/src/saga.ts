import type { AnyEventType, DomainEvent, Fields, Uses } from "@vicander/core";
import {
  type AggregateDefinition,
  checkName,
  checkOptions,
  checkRetryableOptions,
  definitionError,
  dependency,
  FieldSet,
  type HandlerDefinition,
  type Host,
  option,
  readerOf,
  wiringOption,
} from "@vicander/core/internal";
import { type Blueprint, type Route, signalsOf } from "./blueprint.js";
import { deliver } from "./deliver.js";
import { LONGEST_WAIT_MS } from "./draft.js";
import { sagaEngine } from "./operations/engine.js";
import { tableFor } from "./table.js";
import { SPARE_ATTEMPTS } from "./trying.js";
import { EXPIRY_KEY } from "./turn.js";
import type { Saga, SagaOptions, StepOptions } from "./typing.js";

const DAY_MS = 86_400_000;
/** What an aggregate's id may take, since the key is that of the instance's own events. */
const MAX_KEY_BYTES = 512;

const OPTIONS = {
  key: option.any,
  uses: wiringOption.uses,
  tenant: option.flag,
  description: option.any,
  waitForStartMs: option.integer(0, LONGEST_WAIT_MS),
  retainMs: option.integer(0, LONGEST_WAIT_MS),
  // A step has one transaction to itself, and the saga's name is also that of its own events.
  transaction: undefined,
  ordered: undefined,
  batch: undefined,
  rateLimit: undefined,
  renamedFrom: undefined,
};

type DeliveryOptions = Omit<SagaOptions<string, Uses>, keyof typeof OPTIONS>;

function withStep(
  blueprint: Blueprint,
  method: "startOn" | "on" | "onLate",
  type: AnyEventType,
  step: unknown,
  options: StepOptions<DomainEvent> = {},
): Blueprint {
  const owner = `The saga "${blueprint.name}": ${method}()`;
  if (!type?.["~upcast"])
    throw definitionError(`${owner} takes an event made by event(). If it is imported, look for an import cycle.`);
  if (typeof step !== "function") throw definitionError(`${owner} needs a function after the event.`);
  checkOptions(owner, options, { key: option.callback, unclaimed: option.oneOf("keep", "drop") });
  const before = blueprint.routes.get(type.type);
  if (before?.[method]) throw definitionError(`${owner} is given twice for "${type.type}". Keep one.`);
  if (method === "onLate" && !before) {
    throw definitionError(`${owner} is for an event that has a step. Put on() for "${type.type}" before it.`);
  }
  if (before?.key && options.key) {
    throw definitionError(`${owner}: "${type.type}" already has a key, which all its steps share. Give it once.`);
  }
  const route: Route = { ...before, ...options, type, [method]: step };
  return { ...blueprint, routes: new Map([...blueprint.routes, [type.type, route]]) };
}

function withTimeout(blueprint: Blueprint, name: string, step: () => unknown): Blueprint {
  const owner = `The saga "${blueprint.name}": onTimeout()`;
  checkName(`A timeout of the saga "${blueprint.name}"`, name);
  if (typeof step !== "function") throw definitionError(`${owner} needs a function after the name.`);
  if (name === EXPIRY_KEY) throw definitionError(`${owner}: the saga uses "${name}" itself. Choose another name.`);
  if (blueprint.timeouts.has(name)) throw definitionError(`${owner} is given twice for "${name}". Keep one.`);
  return { ...blueprint, timeouts: new Map([...blueprint.timeouts, [name, step]]) };
}

const blueprints = new WeakMap<object, Blueprint>();

/** The store may have been given the saga before its last step was added. The one among the handlers has them all. */
function engineFor(blueprint: Blueprint, host: Host) {
  const handler = host.handlers.retryable.find(({ name }) => name === blueprint.name);
  return sagaEngine((handler && blueprints.get(handler)) ?? blueprint, host);
}

function declare(blueprint: Blueprint, options: DeliveryOptions): object {
  const { name, fields, routes, signals, table } = blueprint;
  // The runtime hands over its own `Host`, which the table's type cannot name without a circle.
  const stored: AggregateDefinition = { ...table, sagaFor: (host) => engineFor(blueprint, host as Host) };
  // A filter or a cursor on the other columns would give away the events that an instance holds.
  const { course, version, copies, unclaimed, ...shown } = table.fields;
  const listed = { ...stored, fields: shown };
  const reader = dependency({
    stored,
    bind(scope) {
      const rows = scope.store.aggregates(name, scope.call.context.tenant);
      const { get, find, list, count, page, slice } = readerOf(scope, listed, rows);
      return { get, find, list, count, page, slice };
    },
  });
  const handler: HandlerDefinition = {
    retryOnConflict: 10,
    ...options,
    name,
    mode: "retryable",
    maxRetries: blueprint.maxRetries + SPARE_ATTEMPTS,
    on: [...[...routes.values()].map(({ type }) => type), ...Object.values(signals)],
    // Listed so that an app whose store lacks the table is refused at once.
    uses: { ...blueprint.uses, "~instances": reader },
    handle: (event, scope, attempt) => deliver(blueprint, scope, event, attempt),
  };
  blueprints.set(handler, blueprint);
  const adding =
    (method: Parameters<typeof withStep>[1]) => (type: AnyEventType, step: unknown, given?: StepOptions<DomainEvent>) =>
      declare(withStep(blueprint, method, type, step, given), options);
  const declared = {
    ...reader,
    name,
    fields,
    startOn: adding("startOn"),
    on: adding("on"),
    onLate: adding("onLate"),
    onTimeout: (timeout: string, step: () => unknown) => declare(withTimeout(blueprint, timeout, step), options),
  };
  const get = () => {
    if ([...routes.values()].some(({ startOn }) => startOn)) return handler;
    throw definitionError(
      `The saga "${name}" has no startOn(). Each method returns a new saga, so list the result of the last one.`,
    );
  };
  return Object.freeze(Object.defineProperty(declared, "~handler", { get }));
}

/**
 * Declares a process that spans aggregates. Each step's state, commands, events and timeouts commit together, once.
 * `name` is stored, so it must not change.
 *
 * @example
 * const Checkout = saga("shop.checkout", { orderId: field.uuid() }, { key: "orderId", uses: { reserve, release } })
 *   .startOn(OrderPlaced, async ({ data }, saga, { reserve }) => {
 *     await reserve(data);
 *     return saga.compensateWith("release", data).timeout("payment", { afterMs: 900_000 });
 *   })
 *   .on(OrderPaid, (_, saga) => saga.complete())
 *   .onTimeout("payment", (saga) => saga.abort("unpaid"));
 */
export function saga<
  Name extends string,
  F extends Fields,
  Key extends keyof F & string,
  U extends Uses = {},
  Tenant extends boolean = boolean,
>(name: Name, fields: F, options: SagaOptions<Key, U, Tenant>): Saga<Name, F, Key, U, NoInfer<Tenant>> {
  checkName("A saga", name);
  const owner = `The saga "${name}"`;
  FieldSet.check(owner, fields, "row");
  checkRetryableOptions(owner, options ?? {}, OPTIONS);
  const key = FieldSet.keyOf(owner, fields, [options?.key], MAX_KEY_BYTES);
  if (key.spec.sensitive)
    throw definitionError(`${owner}: operators see the key, so "${key.name}" cannot be sensitive.`);
  for (const [field, spec] of FieldSet.of(fields).members) {
    if (field === key.name || spec.nullable || spec.default !== undefined) continue;
    throw definitionError(
      `${owner}: an instance starts with its key alone. Give "${field}" a default, or make it nullable.`,
    );
  }
  const { key: keyField, uses = {}, tenant = false, description, ...rest } = options;
  const { waitForStartMs = 7 * DAY_MS, retainMs = 30 * DAY_MS, ...delivery } = rest;
  const blueprint: Blueprint = {
    name,
    fields,
    keyField,
    uses,
    table: tableFor({ name, description, tenant, key }, fields),
    signals: signalsOf(name),
    routes: new Map(),
    timeouts: new Map(),
    maxRetries: delivery.maxRetries ?? 10,
    retryOn: delivery.retryOn ?? [],
    waitForStartMs,
    retainMs,
  };
  // `~handlerNeeds` and `~dependency` exist for the compiler alone.
  return declare(blueprint, delivery) as Saga<Name, F, Key, U, Tenant>;
}
