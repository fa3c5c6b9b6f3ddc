import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { type CallContext, InfrastructureError } from "@vicander/core";
import { Refusal } from "@vicander/serving";
import type { Offering } from "./offering.js";
import type { Resource } from "./resources.js";
import type { Tool } from "./tools.js";

/** One client, as its transport knows it. */
export interface Caller {
  readonly context: CallContext;
  readonly readOnly: boolean | undefined;
}

/** Whether the item exists for this caller. */
export async function canSee({ app, options }: Offering, caller: Caller, item: Tool | Resource): Promise<boolean> {
  const { kind, name, use } = item;
  if (kind === "command" && (options.readOnly || caller.readOnly)) return false;
  try {
    return (
      options.visible === undefined || (await options.visible({ kind, name, use, context: caller.context })) === true
    );
  } catch (error) {
    app["~host"].telemetry.logger.error({ err: error, [kind]: name }, "visible threw, so the item was withheld");
    if (!(error instanceof InfrastructureError)) return false;
    // A client keeps the list it is given, so an outage must not pass for an empty one.
    const { code, message } = Refusal.of(error);
    throw new ProtocolError(ProtocolErrorCode.InternalError, message, { code });
  }
}

export async function visibleAmong<Item extends Tool | Resource>(
  offering: Offering,
  caller: Caller,
  items: ReadonlyMap<string, Item>,
): Promise<Item[]> {
  const all = [...items.values()];
  const seen = await Promise.all(all.map((item) => canSee(offering, caller, item)));
  return all.filter((_, index) => seen[index]);
}
