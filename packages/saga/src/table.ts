import { type Fields, InfrastructureError, ok } from "@vicander/core";
import { type AggregateDefinition, FieldSet } from "@vicander/core/internal";
import { columnsFor, courseOf, KEY } from "./instance.js";

/** The stores keep instances as they keep aggregates: a row each, with a version and a lock. */
export function tableFor(
  described: Pick<AggregateDefinition, "name" | "description" | "tenant" | "key">,
  state: Fields,
): AggregateDefinition {
  const { name, key } = described;
  const fields = columnsFor(state);
  const stale = ({ identity }: { identity: string }) =>
    new InfrastructureError("stale_aggregate", `Another transaction changed this instance of "${name}". Try again.`, {
      entity: name,
      entityId: identity,
    });
  return {
    ...described,
    kind: "aggregate",
    fields,
    key: { ...key, name: "key", parts: ["key"], spec: KEY["~spec"] },
    modelClass: state,
    findBy: ["status", "createdAt", "copies", "unclaimed"],
    unique: [],
    errors: { stale, alreadyExists: stale },
    restore(json, exactly, tenant) {
      const read = FieldSet.of(fields).read(json, { mode: "stored" });
      if (!read.ok) return read;
      const { course, version, copies, unclaimed, ...record } = read.value;
      const own = { version, copies, unclaimed, tenant, identity: record.key, storedState: exactly("state") ?? null };
      // Not enumerable, so that a query which returns an instance gives away no event.
      for (const [member, value] of Object.entries({ ...own, course: courseOf(String(course), tenant) })) {
        Object.defineProperty(record, member, { value });
      }
      return ok(Object.freeze(record));
    },
  };
}
