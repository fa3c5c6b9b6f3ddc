import { type DomainEvent, field } from "@vicander/core";
import { checkOptions, definitionError } from "@vicander/core/internal";
import { type Host, runningScope } from "@vicander/core/runtime";
import type { Database } from "@vicander/postgres";
import { readRequest } from "../operations/requests.js";
import type { PublishOptions } from "../outbox.js";

const text = field.string().nullable();
const CONTEXT_FIELDS = { actor: text, tenant: text, correlationId: text, causationId: text };

export async function publish(
  host: Host<Database>,
  tx: Database,
  events: readonly DomainEvent[],
  options: PublishOptions,
): Promise<void> {
  checkOptions("publish()", options, ["context"]);
  if (!Array.isArray(events)) throw definitionError("publish() takes a list of events: publish(tx, [event]).");
  const given = Object.entries(readRequest(CONTEXT_FIELDS, options.context ?? {})).filter(
    ([, value]) => value !== null,
  );
  // A handler that publishes this way still continues its event's chain, so a cycle is still caught.
  const running = runningScope();
  const outer = running?.host === host ? running.call : undefined;
  const context = { ...outer?.context, ...Object.fromEntries(given) };
  await host.join(tx, { context, signal: undefined, lineage: outer?.lineage ?? [] }, false, (scope) =>
    scope.publish(events),
  );
}
