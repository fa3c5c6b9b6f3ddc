import type { Tables } from "../storage/tables.js";

const BATCH = 5000;

/**
 * Blanks the stored results that meet a condition. Their keys stay, so that a retry does not run again. It also counts the
 * results left whose keys are of format 1, which says neither whose they are nor what they hold.
 */
export async function blankResults(
  tables: Tables,
  condition: string,
  parameters: readonly (string | null)[],
  signal: AbortSignal | undefined,
): Promise<{ results: number; unattributedResults: number }> {
  const keys = `${tables.s}.idempotency_keys`;
  const erased = `'{"erased":true}'`;
  const statement = `with stretch as materialized (
      select scope_hash, result <> ${erased} as kept, ${condition} as chosen, aggregates is null as unattributed from ${keys}
      where scope_hash > $${parameters.length + 1}::text order by scope_hash limit ${BATCH}
    ), blanked as (
      update ${keys} set result = ${erased}, input_hash = '', aggregates = '{}'
      where scope_hash = any (array(select scope_hash from stretch where kept and chosen)) returning 1
    )
    select (select count(*) from blanked)::integer as blanked,
      count(*) filter (where kept and unattributed and chosen is not true)::integer as unattributed,
      case when count(*) = ${BATCH} then max(scope_hash) end as next
    from stretch`;
  const counts = { results: 0, unattributedResults: 0 };
  for (let after: string | null = ""; after !== null; ) {
    const given: (string | null)[] = [...parameters, after];
    const [batch] = await tables.transaction(
      (transaction) =>
        transaction.query<{ blanked: number; unattributed: number; next: string | null }>(statement, given, {
          prepare: false,
        }),
      { signal },
    );
    counts.results += batch?.blanked ?? 0;
    counts.unattributedResults += batch?.unattributed ?? 0;
    after = batch?.next ?? null;
  }
  return counts;
}
