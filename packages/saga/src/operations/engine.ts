import {
  BusinessError,
  field,
  now,
  type SagaAction,
  type SagaRequest,
  type SagaStatus,
  type Slice,
} from "@vicander/core";
import { checkOptions, clip, type Host, option, readerOf } from "@vicander/core/internal";
import type { Blueprint } from "../blueprint.js";
import { reasonOf } from "../draft.js";
import type { Copy, Instance } from "../instance.js";
import { Turn } from "../turn.js";
import { abort, dismiss, drop, retry, skip } from "./actions.js";
import { diagramOf } from "./diagram.js";
import { detailsOf, summaryOf } from "./views.js";

type Engine = Host["sagas"][number];
type Row = Instance & { readonly copies: number; readonly unclaimed: number };
type Reader = ReturnType<typeof readerOf<Row>>;

const REQUEST = {
  tenant: option.where((tenant) => typeof tenant === "string" && tenant.trim() !== "", "a tenant's name"),
  signal: option.any,
};
const ACTION = { ...REQUEST, actor: option.text };
const FILTER = { ...REQUEST, status: option.any, unclaimed: option.flag, limit: option.any, after: option.any };
const UNCLAIMED = { unclaimed: { gt: 0 } };

export function sagaEngine(blueprint: Blueprint, host: Host): Engine {
  const { name, table } = blueprint;
  const everyTenant = { ...table, fields: { ...table.fields, tenant: field.string() }, acrossTenants: true } as const;
  const callFor = ({ tenant, signal }: SagaRequest) => {
    host.refuseReentry(`An operation on the saga "${name}"`, "Call it before or after.");
    return { context: { correlationId: crypto.randomUUID(), ...(tenant && { tenant }) }, signal, lineage: [] };
  };
  /** A shared saga's instances are no tenant's. */
  const hidesAll = ({ tenant }: SagaRequest) => tenant !== undefined && !table.tenant;

  function requireTenant({ tenant }: SagaRequest): void {
    if (!table.tenant || tenant !== undefined) return;
    const message = `Each instance of "${name}" belongs to a tenant. Name the tenant as well as the key`;
    throw new BusinessError("no_tenant", message, { entity: name });
  }

  /** Of the request's tenant, or with `across` and no tenant, of all. */
  function read<T>(request: SagaRequest, across: boolean, work: (reader: Reader) => Promise<T>, share?: "upkeep") {
    return host.run({ ...callFor(request), limits: { share } }, { transaction: true, readOnly: true }, (scope) => {
      const rows = scope.store.aggregates(name, request.tenant);
      const ofAll = across && table.tenant && request.tenant === undefined;
      return work(ofAll ? readerOf(scope, everyTenant, rows.everyTenant()) : readerOf(scope, table, rows));
    });
  }

  function turnOn<T>(key: string, request: SagaRequest, work: (turn: Turn | undefined) => Promise<T>): Promise<T> {
    const parsed = hidesAll(request) ? undefined : table.key.parse(key);
    return host.run(callFor(request), { transaction: true, readOnly: false }, async (scope) =>
      work(parsed === undefined ? undefined : await Turn.take(blueprint, scope, parsed)),
    );
  }

  async function act(verb: string, key: string, action: SagaAction, change: typeof retry) {
    checkOptions(`${verb}()`, action, ACTION);
    requireTenant(action);
    return turnOn(key, action, async (turn) => {
      if (!turn) {
        throw new BusinessError(
          "not_found",
          `No instance of "${name}" has the key ${JSON.stringify(clip(String(key), 200))}`,
        );
      }
      change(turn, action.actor ? { actor: clip(action.actor, 200) } : {});
      await turn.commit();
      return summaryOf({
        ...turn.before,
        tenant: turn.before.tenant,
        course: turn.course,
        reason: turn.reason,
        updatedAt: now(),
      });
    });
  }

  const countOf = (reader: Reader, status: SagaStatus) => reader.count({ filter: { status } });
  const troublesIn = async (reader: Reader) => ({
    stuck: await countOf(reader, "stuck"),
    unclaimed: await reader.count({ filter: UNCLAIMED }),
  });

  return {
    name,
    diagram: () => diagramOf(blueprint),
    troubles: (signal) => read({ signal }, true, troublesIn, "upkeep"),

    async stats(request = {}) {
      checkOptions("stats()", request, REQUEST);
      if (hidesAll(request)) return { name, waiting: 0, running: 0, compensating: 0, stuck: 0, unclaimed: 0 };
      return read(request, true, async (reader) => ({
        name,
        waiting: await countOf(reader, "waiting"),
        running: await countOf(reader, "running"),
        compensating: await countOf(reader, "compensating"),
        ...(await troublesIn(reader)),
      }));
    },

    async list(request = {}) {
      checkOptions("list()", request, FILTER);
      if (hidesAll(request)) return { entries: [], nextCursor: null };
      const { status, unclaimed, limit, after } = request;
      const filter = { ...(status && { status }), ...(unclaimed && UNCLAIMED) };
      const found = await read(request, true, (reader) =>
        reader.slice({ filter, order: [["createdAt", "desc"]], limit, after }),
      );
      return { ...found, entries: found.entries.map(summaryOf) };
    },

    async inspect(key, request = {}) {
      checkOptions("inspect()", request, REQUEST);
      requireTenant(request);
      const found = hidesAll(request) ? undefined : await read(request, false, (reader) => reader.find(key));
      return found && detailsOf(blueprint, found);
    },

    retry: (key, action = {}) => act("retry", key, action, retry),
    skip: (key, action = {}) => act("skip", key, action, skip),
    dismiss: (key, action = {}) => act("dismiss", key, action, dismiss),
    abort: (key, { reason = "operator", ...action } = {}) =>
      act("abort", key, action, (turn, by) => abort(turn, by, reasonOf("abort()", reason))),

    async erase({ source, tenant, signal, dropUnfinished }) {
      const isChosen = ({ event }: Copy) =>
        (tenant === undefined || event.context.tenant === tenant) &&
        (!source || (event.aggregateType === source.aggregateType && event.aggregateId === source.aggregateId));
      let count = 0;
      let after: string | null = null;
      do {
        const criteria = { filter: { copies: { gt: 0 } }, limit: 100, after };
        const holders: Slice<Row> = await read({ signal }, true, (reader) => reader.slice(criteria));
        for (const holder of holders.entries.filter(({ course }) => course.copies.some(isChosen))) {
          if (!dropUnfinished) {
            const message = `An instance of "${name}" still holds one of these events. Let it finish, or set dropUnfinished`;
            throw new BusinessError("deliveries_unfinished", message, { details: { saga: name, key: holder.key } });
          }
          count += await turnOn(holder.key, { tenant: holder.tenant, signal }, async (turn) => {
            const chosen = turn?.course.copies.filter(isChosen) ?? [];
            for (const copy of chosen) if (turn) drop(turn, copy);
            await turn?.commit();
            return chosen.length;
          });
        }
        after = holders.nextCursor;
      } while (after !== null);
      return count;
    },
  };
}
