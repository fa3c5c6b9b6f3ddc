import type { DomainEvent } from "@vicander/core";
import { checkOptions, definitionError } from "@vicander/core/internal";
import { type Host, readContext, runningScope } from "@vicander/core/runtime";
import type { Database } from "@vicander/postgres";
import type { PublishOptions } from "../outbox.js";

export async function publish(
  host: Host<Database>,
  tx: Database,
  events: readonly DomainEvent[],
  options: PublishOptions,
): Promise<void> {
  checkOptions("publish()", options, ["context"]);
  if (!Array.isArray(events)) throw definitionError("publish() takes a list of events: publish(tx, [event]).");
  const given = readContext(options.context);
  // A handler that publishes this way still continues its event's chain, so a cycle is still caught.
  const running = runningScope();
  const outer = running?.host === host ? running.call : undefined;
  const context = { ...outer?.context, ...given };
  await host.join(tx, { context, signal: undefined, lineage: outer?.lineage ?? [] }, false, (scope) =>
    scope.publish(events),
  );
}
