import type { ListPlan } from "@vicander/core/internal";
import { andTenant, type Confinement } from "../tables/tenant-filter.js";
import { type Condition, conditionSql } from "./condition-sql.js";
import { keysetSql } from "./keyset-sql.js";
import type { Listed } from "./listed.js";
import { Parameters } from "./parameters.js";

/** Text that holds no value, with its parameters numbered from `$1`. Requests decide its shape, so do not prepare it. */
export interface BoundSql {
  readonly sql: string;
  readonly parameters: (string | null)[];
}

type Scope = Confinement["parameters"];

/** The WHERE clause, keyword included. It is confined to the tenant in `scope`, if there is one. */
export function whereSql(layout: Listed, condition: Condition, scope: Scope): BoundSql {
  const parameters = new Parameters([...scope]);
  const confined = scope.length > 0 ? andTenant(layout, 1) : "";
  return { sql: `where ${conditionSql(layout, condition, parameters)}${confined}`, parameters: parameters.values };
}

export function orderSql(layout: Listed, { order }: ListPlan): string {
  return `order by ${order.map(({ field, direction }) => `${layout.column(field).sql} ${direction}`).join(", ")}`;
}

/** Everything from WHERE to LIMIT. No alias in the select list may be a column's name, or ORDER BY would mean the alias. */
export function planSql(layout: Listed, plan: ListPlan, scope: Scope): BoundSql {
  const where = whereSql(layout, plan.where, scope);
  const parameters = new Parameters(where.parameters);
  const clauses = [where.sql];
  if (plan.after) clauses.push(`and ${keysetSql(layout, plan, plan.after, parameters)}`);
  if (plan.order.length > 0) clauses.push(orderSql(layout, plan));
  if (plan.offset > 0) clauses.push(`offset ${parameters.text(String(plan.offset))}::bigint`);
  if (plan.limit !== undefined) clauses.push(`limit ${parameters.text(String(plan.limit))}::bigint`);
  return { sql: clauses.join(" "), parameters: parameters.values };
}
