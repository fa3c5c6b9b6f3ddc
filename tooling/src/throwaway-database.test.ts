import postgres from "postgres";
import { describe, expect, it } from "vitest";
import { available, startPgBouncer, throwawayDatabase } from "./index.js";

describe.runIf(available.pgbouncer)("a throwaway database", () => {
  it("is reachable through PgBouncer, and gone once disposed of", async () => {
    const database = await throwawayDatabase();
    await using pooler = await startPgBouncer(database.url);
    const pooled = postgres(pooler.url, { prepare: false });
    const [row] = await pooled`select current_database() as name`.finally(() => pooled.end());
    expect(`/${row?.name}`).toBe(new URL(database.url).pathname);

    await database[Symbol.asyncDispose]();
    const direct = postgres(database.url);
    await expect(direct`select 1`.finally(() => direct.end())).rejects.toThrow("does not exist");
  });
});
