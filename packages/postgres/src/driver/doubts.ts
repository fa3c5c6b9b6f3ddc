import type { SqlSession } from "./driver.js";

const OLDEST_SERVER = 14;
const SETTINGS = `select current_setting('server_version_num')::int4 / 10000 as major,
  current_setting('server_encoding') as encoding`;

export async function doubtsAbout(session: SqlSession): Promise<string[]> {
  const options = { share: "upkeep", timeoutMs: 10_000, prepare: false } as const;
  const rows = await session.query<{ major: number; encoding: string }>(SETTINGS, [], options);
  return rows.flatMap(({ major, encoding }) => [
    ...(major < OLDEST_SERVER
      ? [`The server is PostgreSQL ${major}, and the oldest that is supported is ${OLDEST_SERVER}. Upgrade it.`]
      : []),
    ...(encoding === "UTF8"
      ? []
      : [
          `The database's encoding is ${encoding}, which cannot be trusted with all text. Create it with ENCODING 'UTF8'.`,
        ]),
  ]);
}
