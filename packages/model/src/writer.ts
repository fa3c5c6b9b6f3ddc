import { InfrastructureError } from "@vicander/core";
import {
  type AggregateDefinition,
  clip,
  definitionError,
  type ModelCodec,
  modelCodecOf,
  type Scope,
  type StoredEvent,
  type Transaction,
} from "@vicander/core/internal";
import type { AggregateRoot } from "./inspection.js";
import { draft, NO_EVENTS, type State, seal, stateOf, unsealedError } from "./model.js";
import { changesOf, rowBehind } from "./storing/stored-row.js";
import { wrongTenant } from "./write-errors.js";

interface Writer {
  save(aggregate: AggregateRoot): Promise<AggregateRoot>;
  delete(aggregate: AggregateRoot): Promise<void>;
  nextId(list?: string): Promise<number>;
}

function checkNumbered({ name, key, fields }: AggregateDefinition, list: string | undefined): void {
  const item = list === undefined ? undefined : fields[list]?.["~spec"]?.type.item;
  const numbered = list === undefined ? key : modelCodecOf(item?.type.target)?.key;
  if (numbered?.spec.type.kind === "integer") return;
  throw definitionError(
    list === undefined
      ? `nextId() gives a number, so ${name} needs one integer field as its identity.`
      : `nextId("${clip(String(list), 100)}") needs a list in ${name} of entities whose identity is one integer field.`,
  );
}

/** A repository's writing half. */
export function writerOf(scope: Scope, stored: AggregateDefinition & { readonly model: ModelCodec }): Writer {
  const { name, model } = stored;
  const storage = scope.store.aggregates(name, scope.call.context.tenant);

  /** Gives the state that is stored now. */
  async function save(
    transaction: Transaction,
    aggregate: AggregateRoot,
    state: State,
    events: readonly StoredEvent[],
  ) {
    const values = { ...state.values, version: aggregate.version + 1 };
    const next = { ...state, values, events: NO_EVENTS, timers: undefined };
    if (storage.savesWhole) {
      await storage.save(transaction, aggregate, events, {});
      return { ...next, row: undefined };
    }
    const before =
      state.row ??
      (aggregate.version > 0 ? await rowBehind(state, storage.load(transaction, [aggregate.identity])) : undefined);
    const { cells, row } = changesOf(aggregate, state, before);
    const reloaded = await storage.save(transaction, aggregate, events, cells, before?.fingerprint);
    const tenant = scope.tenantFor(stored);
    return stateOf(reloaded) ?? { ...next, row: tenant ? { ...row, tenant } : row };
  }

  async function write(operation: "save" | "delete", aggregate: AggregateRoot): Promise<State> {
    const state = stateOf(aggregate);
    if (!state || !model.is(aggregate)) throw unsealedError(aggregate, operation, name);
    const tenant = scope.tenantFor(stored);
    if (tenant && (state.row?.tenant ?? tenant) !== tenant) throw wrongTenant(name);
    const { telemetry } = scope.host;
    const subject = { aggregateType: name, aggregateId: aggregate.identity };
    const deleted = operation === "delete";
    const version = aggregate.version + 1;
    let after = state;
    const store = async (transaction: Transaction, events: readonly StoredEvent[]) => {
      try {
        if (deleted) await storage.delete(transaction, aggregate, events, state.row?.fingerprint);
        else after = await save(transaction, aggregate, state, events);
      } catch (error) {
        if (error instanceof InfrastructureError && error.code === "stale_aggregate")
          telemetry.emit("conflict", subject);
        throw error;
      }
      telemetry.emit("saved", { ...subject, version: deleted ? version : Number(after.values.version), deleted });
    };
    const timers = deleted ? [{ source: subject }] : state.timers?.items;
    await scope.write(state.events.items, storage.opaqueVersions ? null : version, store, timers);
    return after;
  }

  return {
    async save(aggregate) {
      const saved: unknown = seal(draft(await write("save", aggregate)));
      // It is of the class that was passed in.
      return saved as AggregateRoot;
    },
    async delete(aggregate) {
      await write("delete", aggregate);
    },
    async nextId(list) {
      checkNumbered(stored, list);
      return scope.read((session) => storage.nextId(session, list));
    },
  };
}
