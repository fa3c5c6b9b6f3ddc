import postgres from "postgres";
import { type PostgresServer, startServer } from "./postgres-server.js";
import { waitFor } from "./wait-for.js";

export interface Standby extends PostgresServer {
  /** Resolves once it takes writes. */
  promote(): Promise<void>;
}

/**
 * A streaming standby of a server from `startPostgres()`. From then on the primary confirms a commit only once the
 * standby has it, so stopping or promoting the standby makes the primary's commits wait.
 */
export async function startStandby(primary: PostgresServer, settings: Record<string, string> = {}): Promise<Standby> {
  const copy = ["-d", primary.url, "--write-recovery-conf", "--checkpoint=fast", "--no-sync"];
  const server = await startServer("pg_basebackup", copy, settings);
  try {
    await using sql = postgres(primary.url, { max: 1 });
    await sql`alter system set synchronous_standby_names = '*'`;
    await sql`select pg_reload_conf()`;
    const inStep = () => sql`select from pg_stat_replication where sync_state = 'sync' and state = 'streaming'`;
    await waitFor("the standby to be in step", async () => (await inStep()).length > 0);
  } catch (error) {
    await server[Symbol.asyncDispose]();
    throw error;
  }
  return {
    ...server,
    async promote() {
      await using sql = postgres(server.url, { max: 1 });
      const [row] = await sql`select pg_promote() as promoted`;
      if (!row?.promoted) throw new Error("The standby was not promoted within a minute.");
    },
  };
}
