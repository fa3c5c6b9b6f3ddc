import { NAME, type Step, TABLE } from "./step.js";

const FORM = new RegExp(
  String.raw`^alter\s+table\s+(${TABLE})\s+alter\s+(?:column\s+)?(${NAME})\s+set\s+not\s+null$`,
  "iu",
);
const PROOF = "vicander_not_null";

/** A check is validated while others write, and then spares SET NOT NULL the scan that it would make under its lock. */
export function notNull(sql: string): Step | undefined {
  const [, table, column] = FORM.exec(sql) ?? [];
  if (!table) return undefined;
  const dropProof = `alter table ${table} drop constraint if exists ${PROOF}`;
  return {
    table,
    async advance(transaction, cursor) {
      if (cursor === null) {
        await transaction.script(`${dropProof}, add constraint ${PROOF} check (${column} is not null) not valid`);
        return { cursor: "added" };
      }
      if (cursor === "added") {
        await transaction.script(`alter table ${table} validate constraint ${PROOF}`);
        return { cursor: "validated" };
      }
      await transaction.script(`${sql}; ${dropProof}`);
      return "done";
    },
    undo: (transaction) => transaction.script(dropProof),
  };
}
