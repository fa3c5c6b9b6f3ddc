import { quoteIdentifier, type TableLayout } from "@vicander/postgres/internal";
import { renameColumn, withSuffix } from "./column-rename.js";
import { comment, type Draft, type KeptTable, keptTables } from "./draft.js";
import { alterColumn, columnOf, labelOf, primaryKeyOf, sqlNameOf, type TableSnapshot } from "./snapshot.js";

export interface NewKey {
  /** The columns that existing rows need values in. */
  readonly columns: readonly string[];
  /** Runs once they have them. */
  readonly statements: readonly string[];
}

/** The columns that a composite identity is made of. */
export function identityParts(layout: TableLayout | undefined): string[] | undefined {
  const parts = layout?.definition.key.parts ?? [];
  return layout && parts.length > 1 ? parts.map((part) => layout.column(part).name) : undefined;
}

/** Takes the primary key off each table whose identity changes, and returns how to put the new one on. */
export function changeIdentities(draft: Draft, prefix: string): Map<string, NewKey> {
  const newKeys = new Map<string, NewKey>();
  for (const table of keptTables(draft)) {
    const { key, before, after, layout } = table;
    const [oldKey, newKey] = [primaryKeyOf(before), primaryKeyOf(after)];
    const newParts = identityParts(layout);
    const oldParts = draft.identities.get(key) ?? newParts;
    // A model's identity is text made from typed values, so it changes with their types.
    const describe = (side: TableSnapshot, columns: string[], parts: string[] | undefined) =>
      (layout && parts && columns[0] === "identity" ? parts : columns)
        .map((name) => (layout ? `${name} ${columnOf(side, name)?.type ?? "(new)"}` : name))
        .join(", ");
    // The tenant is no part of a model's identity, and gaining one loses nothing.
    const own = (columns: string[]) =>
      layout && columns.length > 1 ? columns.filter((name) => name !== "tenant") : columns;
    const [was, to] = [describe(before, own(oldKey), oldParts), describe(after, own(newKey), newParts)];
    const losesTenant = own(oldKey).length < oldKey.length && !layout?.tenant;
    const from = losesTenant ? `tenant, ${was}` : was;
    if (from === to) {
      renameKeyConstraint(draft, table);
      continue;
    }
    if (oldKey.length > 0) {
      const loss = `changes the identity of ${labelOf(after)} from (${from}) to (${to})`;
      draft.losses.push(loss);
      draft.opening.push(`${comment(`DESTRUCTIVE: ${loss}. The old key's values are kept.`)}\n${dropKey(before)}`);
      const retired = [...(losesTenant ? ["tenant"] : []), ...(was === to ? [] : own(oldKey))];
      for (const name of retired) retire(draft, table, name, layout && newKey.includes(name) ? prefix : undefined);
    }
    const name = Object.keys(after.compositePrimaryKeys)[0];
    const constraint = name === undefined ? "" : `CONSTRAINT ${quoteIdentifier(name)} `;
    const add = `ALTER TABLE ${sqlNameOf(after)} ADD ${constraint}PRIMARY KEY (${newKey.map(quoteIdentifier).join(", ")});`;
    newKeys.set(key, { columns: [...(newParts ?? []), ...newKey], statements: newKey.length > 0 ? [add] : [] });
    for (const side of [before, after]) {
      side.compositePrimaryKeys = {};
      for (const column of Object.values(side.columns)) column.primaryKey = false;
    }
  }
  return newKeys;
}

/** A composite key is named after its table and columns, so a rename renames it too. */
function renameKeyConstraint(draft: Draft, { before, after }: KeptTable): void {
  const [old] = Object.keys(before.compositePrimaryKeys);
  const [name] = Object.keys(after.compositePrimaryKeys);
  if (old !== undefined && name !== undefined && old !== name) {
    draft.opening.push(
      `ALTER TABLE ${sqlNameOf(after)} RENAME CONSTRAINT ${quoteIdentifier(old)} TO ${quoteIdentifier(name)};`,
    );
  }
  before.compositePrimaryKeys = after.compositePrimaryKeys;
  for (const column of Object.values(before.columns)) {
    column.primaryKey = columnOf(after, column.name)?.primaryKey ?? false;
  }
}

/** PostgreSQL chose the constraint's name, and kept it through any rename, so it is looked up. */
export function dropKey(table: TableSnapshot): string {
  return `DO $$ BEGIN
  EXECUTE (SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)
    FROM pg_constraint WHERE contype = 'p' AND conrelid = '${sqlNameOf(table).replaceAll("'", "''")}'::regclass);
END $$;`;
}

/** Leaves an old key's column in the table and out of every snapshot, so that no later migration drops it. */
function retire(draft: Draft, table: KeptTable, name: string, moveAside: string | undefined): void {
  const { before, after } = table;
  if (moveAside === undefined && columnOf(after, name)) return;
  const kept = moveAside === undefined ? name : withSuffix(name, `_before_${moveAside}`);
  if (kept !== name) renameColumn(draft, table, name, kept);
  if (!columnOf(before, kept)?.identity) draft.opening.push(`${alterColumn(before, kept)} DROP NOT NULL;`);
  draft.notes.push(`The old key stays in ${labelOf(before)}.${kept}. Drop it yourself once nothing refers to it.`);
  delete before.columns[kept];
}
