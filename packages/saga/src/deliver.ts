import { BusinessError, type DomainEvent } from "@vicander/core";
import { type Scope, SealedEvent } from "@vicander/core/internal";
import type { Blueprint, Route } from "./blueprint.js";
import { Stepping } from "./stepping.js";
import { Turn } from "./turn.js";

/** `undefined` if the event is for no instance. */
function keyFor({ name, keyField, table }: Blueprint, route: Route, event: DomainEvent): string | undefined {
  const given = route.key ? route.key(event) : event.aggregateId;
  if (given === null || given === undefined) return undefined;
  const key = table.key.parse(given);
  if (key) return key;
  throw new BusinessError(
    "invalid_saga_key",
    `The key that "${event.type}" gives is no valid ${keyField} of "${name}". Give its step a key function that returns one`,
  );
}

/** Hands one event, or one of the saga's own signals, to its instance. */
export async function deliver(blueprint: Blueprint, scope: Scope, event: DomainEvent, attempt: number): Promise<void> {
  const { name, routes, signals } = blueprint;
  const route = routes.get(event.type);
  const key = route ? keyFor(blueprint, route, event) : event.aggregateId;
  if (key === undefined) return;
  const turn = await (route ? Turn.takeOrMake(blueprint, scope, key) : Turn.take(blueprint, scope, key));
  if (!turn) return;

  const { telemetry } = scope.host;
  const arrival = telemetry.traceParent();
  const origin = turn.course.origin?.traceParent;
  // An event from another request moves into the saga's trace, and keeps a link to its own.
  const placing = route && origin ? { causes: [origin], links: [arrival] } : {};
  await telemetry.span(`saga ${name}`, { attributes: { "vicander.saga.name": name }, ...placing }, async () => {
    const stepping = new Stepping(turn, attempt);
    const stored = new SealedEvent(SealedEvent.definitionOf(event), event).toStored(
      arrival,
      scope.call.lineage.slice(0, -1),
    );
    if (event.type === signals.resume.type) await stepping.resume();
    else if (event.type === signals.expire.type) stepping.expire(stored.payload.token);
    else await stepping.receive(stored);
    await turn.commit();
  });
}
