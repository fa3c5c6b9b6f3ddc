import type { DomainEvent } from "@vicander/core";
import { checkOptions, definitionError, type Host, option } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import { readContext } from "@vicander/runtime";
import type { PublishOptions } from "../outbox.js";

export async function publish(
  host: Host<Database>,
  tx: Database,
  events: readonly DomainEvent[],
  options: PublishOptions,
): Promise<void> {
  checkOptions("publish()", options, { context: option.any });
  if (!Array.isArray(events)) throw definitionError("publish() takes a list of events: publish(tx, [event]).");
  const given = readContext(options.context);
  // A handler that publishes this way still continues its event's chain, so a cycle is still caught.
  const outer = host.runningCall;
  const context = { ...outer?.context, ...given };
  await host.join(tx, { context, signal: undefined, lineage: outer?.lineage ?? [] }, false, (scope) =>
    scope.publish(events),
  );
}
