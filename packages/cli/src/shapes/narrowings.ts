import { isDeepStrictEqual } from "node:util";
import { type Members, namesOf, type Shape, sourcesOf } from "./shape.js";

/** A way in which data stored under one shape may not be readable under another. */
export interface Narrowing {
  /** Such as `orders.lines.quantity`. */
  readonly field: string;
  readonly problem: string;
  /** What in the field's own declaration would mend it. */
  readonly fix: string;
  /** Whether it cannot be told from a widening. */
  readonly uncertain?: boolean;
}

const TEXTS = ["enum", "uuid", "ref", "bigint", "decimal", "date", "time", "localDateTime", "instant", "binary"];

/** For a kind, the other kinds whose every JSON form it reads. */
const ALSO_READS: Readonly<Record<string, readonly string[]>> = {
  string: TEXTS,
  float: ["integer"],
  bigint: ["integer"],
  decimal: ["bigint"],
};

const A_DEFAULT = "Give it a constant .default(…) or make it .nullable()";
const quoted = (values: readonly string[]) => values.map((value) => JSON.stringify(value)).join(", ");
const isUuid = ({ type, column }: Shape) => type === "uuid" || (type === "ref" && column === "uuid");
/** A default stands in for a stored null too. */
const readsNull = (shape: Shape) =>
  shape.default === "constant" || (!shape.default && (shape.nullable ?? shape.optional) === true);

/** Of the values themselves, and not of their being null or absent. */
export function* narrowings(field: string, before: Shape, now: Shape): Generator<Narrowing> {
  if (now.type === "json" || ALSO_READS[now.type]?.includes(before.type) || (isUuid(before) && isUuid(now))) return;
  if (before.type !== now.type) {
    yield { field, problem: `changes from ${before.type} to ${now.type}`, fix: "Add a field under a new name" };
    return;
  }
  const lost = before.values?.filter((value) => !now.values?.includes(value)) ?? [];
  if (lost.length > 0)
    yield { field, problem: `no longer takes ${quoted(lost)}`, fix: "Keep the old values in its enum" };
  if (now.type === "ref" && (before.of !== now.of || before.column !== now.column)) {
    yield { field, problem: `holds another kind of id, now of ${now.of}`, fix: "Add a field under a new name" };
  }
  if (now.type === "custom" && !isDeepStrictEqual(before.of, now.of)) {
    const uncertain = isDeepStrictEqual(Object(before.of).type, Object(now.of).type);
    yield { field, problem: "has a decoder that takes other JSON", fix: "Let it take the old form too", uncertain };
  }
  if (now.variants && before.of !== now.of) {
    yield { field, problem: `is now told apart by ${now.of}, and not by ${before.of}`, fix: "Keep its tag" };
    return;
  }
  for (const [name, variant] of Object.entries(before.variants ?? {})) {
    const kept = now.variants?.[name];
    if (kept) yield* narrowings(`${field}.${name}`, variant, kept);
    else yield { field, problem: `no longer takes ${quoted([name])}`, fix: "Keep the old variant in its union" };
  }
  if (before.item && now.item) yield* ofNested(field, before.item, now.item);
  const [from = 1, to = 1] = [before.version, now.version];
  const [stored, readable] = [before.readsUpTo ?? from, now.readsUpTo ?? to];
  if (readable < stored) {
    yield { field, problem: `no longer reads version ${stored}`, fix: "Keep it able to read that version" };
  }
  // Another version has an upcaster or a downcaster, which answers for everything inside.
  if (to === from && before.fields && now.fields) yield* ofMembers(field, before.fields, now.fields);
}

function* ofNested(field: string, before: Shape, now: Shape): Generator<Narrowing> {
  if (before.nullable && !now.nullable && !readsNull(now) && now.type !== "json") {
    yield {
      field,
      problem: "may be null in stored data",
      fix: "Keep it .nullable(), or give it a constant .default(…)",
    };
  }
  yield* narrowings(field, before, now);
}

function* ofMembers(parent: string, before: Members, now: Members): Generator<Narrowing> {
  const declared = Object.entries(now).filter(([, member]) => !member.removed);
  const gone = Object.entries(before).filter(([key, old]) => !old.removed && sourcesOf(key, old, now).length === 0);
  for (const [key, member] of declared) {
    const field = `${parent}.${key}`;
    const sources = sourcesOf(key, member, before);
    const isNew = sources.every(([, old]) => old.removed);
    const found: Narrowing[] = [];
    for (const [name, old] of sources) {
      const unread = namesOf(name, old).filter((each) => !namesOf(key, member).includes(each));
      if (unread.length > 0) {
        found.push({
          field,
          problem: `may be stored as ${quoted(unread)}`,
          fix: `Keep .renamedFrom(${quoted(unread)})`,
        });
      }
      found.push(...ofNested(field, old, member));
    }
    // Where the old field filled a gap, the gap is still stored.
    const mayLack = isNew || sources.some(([, old]) => readsNull(old) || (old.default && !member.default));
    if (mayLack && !readsNull(member) && !found.some((each) => each.field === field)) {
      const twin = isNew ? gone.find(([, old]) => old.type === member.type) : undefined;
      const problem = member.default
        ? "has a function for a default, so stored data that lacks it would give another value at each read"
        : `is required, and stored data ${isNew ? "lacks" : "may lack"} it`;
      yield {
        field,
        problem,
        fix: twin ? `${A_DEFAULT}. If it was ${twin[0]}, add .renamedFrom("${twin[0]}")` : A_DEFAULT,
      };
    }
    yield* found;
  }
}
