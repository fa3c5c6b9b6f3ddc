import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { counted, failing, gate, recorder } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("the claim of a worker that is gone", () => {
  const open = useServer();

  it("does not let an abandoned event overtake an earlier one that was behind a dead letter", async () => {
    const world = await open();
    const [held, late] = ["held", "late"];
    const first = world.node({ handlers: [recorder("h", { batch: 20, maxRetries: 0, after: failing(() => true) })] });
    await first.start({ deliver: false });
    const commitLate = await first.publishAndWait(counted(late, 1));
    await first.commit(counted(held, 1, 2));
    await first.drain();
    await commitLate();
    await first.commit(counted(held, 3));

    // It claims the late event, while the second and third are out of sight.
    const working = gate();
    const gone = world.node({ handlers: [recorder("h", { batch: 20, after: working.pass })] });
    await gone.start();
    await working.reached;
    await gone.stop({ timeoutMs: 0 });

    const next = world.node({ handlers: [recorder("h", { batch: 20 })] });
    await next.discard({ all: true });
    await next.drain();
    expect(await world.effects()).toEqual({ [late]: [1], [held]: [2, 3] });
  });
});
