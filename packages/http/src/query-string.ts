import type { Fields } from "@vicander/core";
import type { FieldSpec } from "@vicander/core/internal";
import { Refusal, refusesStrings } from "@vicander/serving";

/** How a field is written in a query string: as one value, as the name repeated for each item, or as JSON text. */
export function queryStyleOf(spec: FieldSpec): "single" | "repeated" | "json" {
  const { type } = spec;
  if (type.kind === "array" && type.item?.type.scalar) return "repeated";
  return type.kind === "json" || (refusesStrings(spec) && !type.scalar) ? "json" : "single";
}

function readParameter(name: string, spec: FieldSpec, texts: readonly string[]): unknown {
  const style = queryStyleOf(spec);
  if (style === "repeated") return texts.length === 1 && texts[0] === "" ? [] : texts;
  const [text = "", ...others] = texts;
  if (others.length > 0) throw new Refusal(400, "malformed_request", `The parameter ${name} is given more than once.`);
  // A form sends its blank controls too.
  if (text === "" && spec.type.kind !== "string") return undefined;
  if (style === "single") return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "malformed_request", `The parameter ${name} must be JSON text.`);
  }
}

/** A query string as input in JSON form, with numbers and booleans still quoted. */
export function readQueryString(fields: Fields, { search, searchParams }: URL): Record<string, unknown> {
  const texts = new Map<string, string[]>();
  for (const [name, text] of searchParams) {
    // `URL` puts the replacement character in place of bytes that it cannot decode.
    if (text.includes("\ufffd") && !/%ef%bf%bd/i.test(search)) {
      throw new Refusal(400, "malformed_request", "The query string is not percent-encoded UTF-8.");
    }
    const values = texts.get(name) ?? [];
    values.push(text);
    texts.set(name, values);
  }
  return Object.fromEntries(
    Array.from(texts, ([name, values]) => {
      const spec = fields[name]?.["~spec"];
      return [name, spec ? readParameter(name, spec, values) : values];
    }),
  );
}
