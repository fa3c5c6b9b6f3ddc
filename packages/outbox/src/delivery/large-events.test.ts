import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { available, fromSource } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { useServer } from "../fixtures/world.js";

const SMALL_HEAP = fileURLToPath(new URL("../fixtures/small-heap-process.ts", import.meta.url));

describe.runIf(available.postgres)("large events", () => {
  const open = useServer();

  it("are delivered and rebuilt in a heap of half their size, also one that passes the limit on publishing", async () => {
    const world = await open();
    await world.query("create table @.sizes (id text primary key, size bigint not null)");
    await world.query(`
      insert into @.domain_events (stream, occurred_at, id, version, type, aggregate_type, aggregate_id, payload, context, lineage)
      select n % 250, now(), gen_random_uuid(), 1, 'test.large', 'A', n % 250,
        ('{"text": "' || repeat('x', case n when 0 then 34000000 else 1000000 end) || '"}')::json, '{}', '[]'
      from generate_series(0, 500) n`);
    const given = JSON.stringify({ url: world.url, schema: world.schema });
    const { stdout } = await promisify(execFile)(process.execPath, [
      "--max-old-space-size=256",
      ...fromSource,
      SMALL_HEAP,
      given,
    ]);
    expect(JSON.parse(stdout)).toEqual({ handled: 2 * 501, failed: 0, remaining: 0, rebuilt: 501 });
    expect(await world.query("select size::integer from @.sizes")).toEqual([{ size: 534_000_000 }]);
  }, 300_000);
});
