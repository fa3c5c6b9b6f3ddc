import { clip } from "../errors/error-text.js";
import { BusinessError } from "../errors/errors.js";
import type { Scope } from "../ports/extension.js";
import type { EveryTenant, RowSource, StoredDefinition } from "../ports/storage.js";
import { columnsOf, refusal } from "./columns.js";
import type { Listing } from "./criteria.js";
import { cursorsFor } from "./cursor.js";
import { indexRanges } from "./keyset.js";
import { readOperand } from "./operand.js";
import { checkCount, checkCriteria, checkPageSize } from "./request.js";

const MAX_PAGE = 1_000_000_000;

export interface RowReader<T> extends Listing<T> {
  /** Rejects with the business error `not_found`, also for a malformed id. */
  get(id: unknown): Promise<T>;
  find(id: unknown): Promise<T | undefined>;
  /** In one query. Each row that exists comes once, in the order of `ids`. */
  findMany(ids: readonly unknown[]): Promise<T[]>;
  /** The rows whose field equals the value, in the order of their keys. A malformed id matches none. */
  findBy(key: PropertyKey, value: unknown): Promise<T[]>;
}

/** The reading half of a repository or projection. Its methods work unbound, and check their arguments before any I/O. */
export function readerOf<T>(
  scope: Scope,
  definition: StoredDefinition,
  rowSource: RowSource & Partial<EveryTenant>,
): RowReader<T> {
  const { key } = definition;
  const columns = columnsOf(definition);
  // The caller names the type of the rows that its definition describes.
  const typed = (rows: object[]) => rows as T[];
  const tenant = () => (definition.acrossTenants ? undefined : scope.tenantFor(definition));
  const read: Scope["read"] = (work) => {
    tenant();
    return scope.read(work);
  };
  const cellsOf = (row: object) => (field: string) =>
    field === "tenant" && rowSource.tenantOf ? rowSource.tenantOf(row) : Reflect.get(row, field);

  async function findMany(ids: readonly unknown[]): Promise<T[]> {
    if (!Array.isArray(ids)) throw refusal("invalid_filter", ["ids"], "must be an array");
    const wanted = [...new Set(ids.flatMap((id) => key.parse(id) ?? []))];
    const rows = await read(async (session) => (wanted.length > 0 ? rowSource.load(session, wanted) : []));
    if (wanted.length <= 1) return typed(rows);
    const byId = new Map(rows.map((row) => [key.parse(String(Reflect.get(row, key.name))), row]));
    return typed(wanted.flatMap((id) => byId.get(id) ?? []));
  }

  async function list(criteria: unknown): Promise<T[]> {
    const { plan, options } = checkCriteria(criteria, ["limit"], definition);
    const limit = checkCount("limit", options.limit, Number.MAX_SAFE_INTEGER);
    return typed(await read((session) => rowSource.select(session, { ...plan, limit })));
  }

  return {
    findMany,
    list,
    find: async (id) => (await findMany([id]))[0],

    async get(id) {
      const [row] = await findMany([id]);
      if (row === undefined) throw notFound(definition, id);
      return row;
    },

    async findBy(field, value) {
      const spec = columns.get(String(field));
      const holdsIds = spec?.type.kind === "ref" || spec?.type.kind === "uuid";
      if (holdsIds && typeof value === "string" && !readOperand(spec, value).ok) return findMany([]);
      // Through `eq`, so that an object from a request is a bad value, never a set of operators.
      return list({ filter: { [field]: { eq: value } } });
    },

    async count(criteria) {
      const { plan } = checkCriteria(criteria, [], definition);
      return read((session) => rowSource.count(session, plan.where));
    },

    async page(criteria) {
      const { plan, options } = checkCriteria(criteria, ["page", "pageSize"], definition);
      const page = checkCount("page", options.page, MAX_PAGE) ?? 1;
      const pageSize = checkPageSize("pageSize", options.pageSize);
      const offset = (page - 1) * pageSize;
      return read(async (session) => {
        const entries = typed(await rowSource.select(session, { ...plan, offset, limit: pageSize }));
        const isLastPage = entries.length < pageSize && (entries.length > 0 || page === 1);
        const totalEntries = isLastPage ? offset + entries.length : await rowSource.count(session, plan.where);
        return { entries, page, pageSize, totalEntries, totalPages: Math.ceil(totalEntries / pageSize) };
      });
    },

    async slice(criteria) {
      const { plan, options } = checkCriteria(criteria, ["limit", "after"], definition);
      const limit = checkPageSize("limit", options.limit);
      const cursors = cursorsFor(definition, plan.order, tenant());
      const ranges = indexRanges({ ...plan, after: cursors.read(options.after) }, columns);
      // One row more than asked for tells whether another slice follows.
      const rows: object[] = [];
      await read(async (session) => {
        for (const range of ranges) {
          if (rows.length > limit) break;
          rows.push(...(await rowSource.select(session, { ...range, limit: limit + 1 - rows.length })));
        }
      });
      const last = rows.length > limit ? rows[limit - 1] : undefined;
      return { entries: typed(rows.slice(0, limit)), nextCursor: last ? cursors.of(cellsOf(last)) : null };
    },
  };
}

function notFound(definition: StoredDefinition, id: unknown): BusinessError {
  const { name: entity, key } = definition;
  const sensitive = key.parts.some((part) => columnsOf(definition).get(part)?.sensitive);
  const shown = typeof id === "string" || typeof id === "number" ? clip(String(id), 200) : undefined;
  if (sensitive || shown === undefined) return new BusinessError("not_found", `No ${entity} has this id`, { entity });
  return new BusinessError("not_found", `No ${entity} has the id ${JSON.stringify(shown)}`, {
    entity,
    entityId: shown,
  });
}
