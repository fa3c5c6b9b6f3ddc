import type { AnyEventType } from "@vicander/core";
import type { TableLayout } from "@vicander/postgres/internal";
import type { Pair } from "../generate/renames.js";
import { type Narrowing, narrowings } from "./narrowings.js";
import { asWritten, eventShapeOf, type Members, type Shape, shapeOf, withRemoved } from "./shape.js";
import type { Shapes } from "./shape-file.js";

export interface Declared {
  readonly layouts: readonly TableLayout[];
  readonly events: ReadonlyMap<string, AnyEventType>;
  /** As given to `--rename`. */
  readonly renames: readonly Pair[];
}

export interface Comparison {
  /** What to record. */
  readonly shapes: Shapes;
  /** What today's code may not read of stored data, with the other way to mend each. */
  readonly narrowings: readonly (Narrowing & { readonly otherwise: string })[];
  /** The fields in which today's code may store what the code before it cannot read. */
  readonly newForOldNodes: readonly string[];
}

const BACKFILL = "backfill the stored values in a migration of your own (`vic gen migration --empty`)";
const UPCAST = "raise the `version` of the model that holds it and give that an upcaster";
const UPCAST_EVENT = "raise the event's `version` and give it an upcaster";

const labelOf = ({ schema, name }: TableLayout) => (schema ? `${schema}.${name}` : name);
const own = <T>(record: Record<string, T>, key: string) => (Object.hasOwn(record, key) ? record[key] : undefined);
/** `--rename` takes a column's name or a field's. */
const spelling = (name: string) => name.replaceAll("_", "").toLowerCase();

function formerColumn(
  layout: TableLayout,
  field: string,
  before: Members,
  renames: readonly Pair[],
): Shape | undefined {
  const { name, formerNames } = layout.column(field);
  const inTable = (given: string) => {
    const [column = "", table = layout.name] = given.split(".").reverse();
    return table === layout.name ? spelling(column) : undefined;
  };
  const requested = renames.flatMap(([from, to]) =>
    inTable(to) === spelling(name) ? Object.keys(before).filter((old) => spelling(old) === inTable(from)) : [],
  );
  return [...requested, name, ...formerNames].map((each) => own(before, each)).find(Boolean);
}

/** A column's being null, absent or of another PostgreSQL type is left to the migration, which mends the rows. */
export function compareShapes(recorded: Shapes | undefined, { layouts, events, renames }: Declared): Comparison {
  const shapes: Shapes = { format: 1, tables: {}, events: { ...recorded?.events } };
  const found: (Narrowing & { otherwise: string })[] = [];
  const newForOldNodes = new Set<string>();
  const compare = (label: string, before: Shape | undefined, now: Shape, otherwise: (field: string) => string) => {
    if (!before) return now;
    for (const each of narrowings(label, before, now)) found.push({ ...each, otherwise: otherwise(each.field) });
    for (const { field, uncertain } of narrowings(label, asWritten(now), before))
      if (!uncertain) newForOldNodes.add(field);
    return withRemoved(before, now);
  };

  for (const layout of layouts) {
    const { name: model, kind } = layout.definition;
    const tables = recorded?.tables ?? {};
    const before = own(tables, labelOf(layout)) ?? Object.values(tables).find((table) => table.model === model);
    const columns = layout.columns.map(({ field, name, type, spec }) => {
      const label = `${labelOf(layout)}.${name}`;
      const old = formerColumn(layout, field, before?.columns ?? {}, renames);
      const now = { ...shapeOf(spec), column: type, nullable: undefined, default: undefined, renamedFrom: undefined };
      const rewrite = kind === "aggregate" ? BACKFILL : `run \`vic projection rebuild ${model}\` on deploying`;
      const inModel = spec.nestedModels().length > 0;
      const otherwise = (path: string) => (inModel && path !== label ? `${UPCAST}, or ${rewrite}` : rewrite);
      return [name, compare(label, old?.column === type ? old : undefined, now, otherwise)];
    });
    shapes.tables[labelOf(layout)] = { model, columns: Object.fromEntries(columns) };
  }
  for (const [type, event] of events) {
    shapes.events[type] = compare(type, own(shapes.events, type), eventShapeOf(event), () => UPCAST_EVENT);
  }
  return { shapes, narrowings: found, newForOldNodes: [...newForOldNodes] };
}
