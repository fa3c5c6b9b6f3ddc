import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { counted, failing, gate, recorder, upTo } from "./fixtures/counting.js";
import { useServer } from "./fixtures/world.js";

describe.runIf(available.postgres)("the mark of a worker that is gone", () => {
  const open = useServer();

  it("does not let a marked event overtake an earlier one that was behind a dead letter", async () => {
    const world = await open();
    await world.node().commit(...upTo(17).map((n) => counted(`s${n}`, 0)));
    // Two aggregates in one partition.
    const [{ held, late }] = await world.query<{ held: string; late: string }>(
      "select min(aggregate_id) as held, max(aggregate_id) as late from @.domain_events group by stream & 15 having count(*) > 1",
    );

    const first = world.node({ handlers: [recorder("h", { batch: 20, maxRetries: 0, after: failing(() => true) })] });
    await first.start({ deliver: false });
    const commitLate = await first.publishAndWait(counted(late, 1));
    await first.commit(counted(held, 1, 2));
    await first.drain();
    await commitLate();
    await first.commit(counted(held, 3));

    // It marks the late event and the third, while the second is out of sight.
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
