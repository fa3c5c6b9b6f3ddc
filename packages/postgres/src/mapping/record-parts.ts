import { field, type Json, type JsonObject } from "@vicander/core";
import { type FieldSpec, isPlainObject, modelCodecOf, suggest } from "@vicander/core/internal";
import { conversion, isConversion } from "./conversion.js";
import type { Texts } from "./existing-table.js";
import { fieldColumn, type Part, type Place } from "./field-column.js";

type Members = NonNullable<FieldSpec["type"]["members"]>;

const MONEY: Members = [
  ["amount", field.decimal()["~spec"]],
  ["currency", field.string()["~spec"]],
];

const TIMESTAMPS = ["createdAt", "updatedAt"];
/** For a timestamp that is not stored. The present would make each load of a row differ from the last. */
const NO_TIME = "1970-01-01T00:00:00.000000Z";
const NOT_STORED: Part = { read: () => NO_TIME, write: () => [] };

function timestampPart(given: unknown, place: Place): Part {
  if (given === undefined) return NOT_STORED;
  const part = partOf(field.instant().default(NO_TIME)["~spec"], given, place);
  return { ...part, read: (...row) => part.read(...row) ?? NO_TIME };
}

/** A part for each member of an aggregate, a model or an object. `given` is the user's mapping of them. */
export function recordParts(members: Members, isEntity: boolean, given: unknown, place: Place): Map<string, Part> {
  const { table, path } = place;
  const names = members.map(([name]) => name);
  const within = path.length > 0 ? ` of "${path.join(".")}"` : "";
  if (!isPlainObject(given))
    throw table.misfit(`the columns${within} must be an object, with an entry for each field.`);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray !== undefined) throw table.misfit(`"${stray}" is no field${within} to map. ${suggest(stray, names)}`);
  const parts = members.map(([name, spec]): [string, Part] => {
    const inner = { ...place, path: [...path, name], optional: place.optional || spec.optional };
    if (spec.optional && spec.nullable) {
      throw table.misfit(
        `"${inner.path.join(".")}" is nullable and optional, which a null column cannot tell apart. Keep one, or convert all of "${path[0]}".`,
      );
    }
    if (path.length > 0 && isConversion(given[name]))
      throw table.misfit(`"${inner.path.join(".")}" cannot have a conversion. Convert all of "${path[0]}".`);
    if (isEntity && TIMESTAMPS.includes(name))
      return [name, timestampPart(given[name] ?? (path.length === 0 && table.has(name) ? name : undefined), inner)];
    if (given[name] !== undefined || table.has(name)) return [name, partOf(spec, given[name] ?? name, inner)];
    const orChild = spec.type.item && path.length === 0 ? ", or the table of its items under children" : "";
    throw table.misfit(
      `${table.declared.label} has no column "${name}". Name the column of "${inner.path.join(".")}" under columns${orChild}.`,
    );
  });
  return new Map(parts);
}

export function readRecord(parts: ReadonlyMap<string, Part>, texts: Texts, exact: boolean): Record<string, Json> {
  return Object.fromEntries([...parts].map(([name, part]) => [name, part.read(texts, exact)]));
}

/** A value object, an entity, an object or money, with each of its fields in columns. */
function spread(spec: FieldSpec, members: Members, given: unknown, place: Place): Part {
  const optional = place.optional || spec.nullable;
  const isEntity = modelCodecOf(spec.type.target)?.kind === "entity";
  const parts = recordParts(members, isEntity, given, { ...place, optional });
  const stored = [...parts].filter(([name]) => !isEntity || !TIMESTAMPS.includes(name));
  const isEmpty = (texts: Texts) => stored.every(([, part]) => part.isEmpty?.(texts));
  const omittable = new Set(members.filter(([, member]) => member.optional).map(([name]) => name));
  return {
    parts,
    isEmpty,
    read(texts, exact) {
      if (spec.nullable && isEmpty(texts)) return null;
      const json = readRecord(parts, texts, exact);
      for (const name of omittable) if (parts.get(name)?.isEmpty?.(texts)) delete json[name];
      // Columns have today's shape, and no upcaster is to run on them.
      return spec.type.versions?.stamp(json) ?? json;
    },
    write(json) {
      const record: JsonObject | undefined = isPlainObject(json) ? json : undefined;
      return [...parts].flatMap(([name, part]) => {
        const cells = part.write(record?.[name] ?? null);
        const isPresent = record && (record[name] !== undefined || !omittable.has(name));
        return isPresent ? cells : cells.map((cell) => ({ ...cell, text: null }));
      });
    },
  };
}

export function partOf(spec: FieldSpec, given: unknown, place: Place): Part {
  const { table, path } = place;
  const holder = path.length > 0 ? `"${path.join(".")}"` : "the list's items";
  if (typeof given === "string") return fieldColumn(spec, table.claim(given, holder), place);
  if (isConversion(given)) return conversion(spec, given, place);
  const members = spec.type.kind === "money" ? MONEY : spec.type.members;
  if (members) return spread(spec, members, given, place);
  throw table.misfit(`the mapping of ${holder} must be the name of a column, or { read, write }.`);
}
