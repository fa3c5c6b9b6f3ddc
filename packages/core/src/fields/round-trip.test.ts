import fc from "fast-check";
import { expect, it } from "vitest";
import { field } from "../index.js";

const text = fc.string({ unit: "binary" }).map((any) => any.replaceAll("\0", ""));
const iso = fc
  .date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true })
  .map((date) => date.toISOString());
const decimal = fc.stringMatching(/^-?[0-9]{1,30}(\.[0-9]{1,30})?$/);

/** Each field with its valid inputs. */
const LEAVES = [
  [field.string(), text],
  [field.enum(["a", "null", ""]), fc.constantFrom("a", "null", "")],
  [field.uuid(), fc.mixedCase(fc.uuid())],
  [field.integer(), fc.maxSafeInteger()],
  [field.bigint(), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)],
  [field.float(), fc.double({ noNaN: true, noDefaultInfinity: true })],
  [field.decimal(), decimal],
  [field.money(), fc.record({ amount: decimal, currency: fc.stringMatching(/^[a-zA-Z]{3}$/) })],
  [field.boolean(), fc.boolean()],
  [field.date(), iso.map((at) => at.slice(0, 10))],
  [field.time(), iso.map((at) => at.slice(11, 23))],
  [field.localDateTime(), iso.map((at) => at.slice(0, 23))],
  [field.instant(), fc.tuple(iso, fc.nat(999)).map(([at, micros]) => at.replace("Z", `${micros}Z`))],
  [field.binary(), fc.uint8Array()],
  [field.json(), fc.jsonValue({ maxDepth: 3 })],
];
const WRAPPERS = [
  ([of, inputs]) => [of.nullable(), fc.option(inputs)],
  ([of, inputs]) => [field.array(of), fc.array(inputs, { maxLength: 3 })],
  ([of, inputs]) => [field.map(of), fc.dictionary(text, inputs, { maxKeys: 3 })],
  ([of, inputs]) => [field.object({ inner: of }), fc.record({ inner: inputs })],
];
const wrapped = (leaf) =>
  fc
    .array(fc.constantFrom(...WRAPPERS), { maxLength: 3 })
    .map((wrappers) => wrappers.reduce((inner, wrap) => wrap(inner), leaf));
const kinds = LEAVES.map((leaf) => [leaf[0]["~spec"].type.kind, leaf]);

function expectRoundTrip(spec, value) {
  const json = JSON.parse(JSON.stringify(spec.encode(value)));
  for (const mode of ["json", "stored"]) expect(spec.read(json, { mode }).unwrap()).toEqual(value);
  expect(spec.read(value, { mode: "input" }).unwrap()).toEqual(value);
}

it.each(kinds)("gives back a %s from its JSON text, however it is nested", (_, leaf) => {
  const cases = wrapped(leaf).chain(([of, inputs]) => inputs.map((input) => [of["~spec"], input]));
  fc.assert(
    fc.property(cases, ([spec, input]) => expectRoundTrip(spec, spec.read(input, { mode: "input" }).unwrap())),
    { seed: 3 },
  );
});

it.each(kinds)("refuses anything given as a %s, or can store it, and never throws", (_, [of]) => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withTypedArray: true,
    withBoxedValues: true,
    stringUnit: "binary",
  });
  fc.assert(
    fc.property(anything, fc.constantFrom("input", "json"), (input, mode) => {
      const result = of["~spec"].read(input, { mode });
      if (result.ok) expectRoundTrip(of["~spec"], result.value);
      else expect(result.error.violations).not.toEqual([]);
    }),
    { seed: 3, numRuns: 200 },
  );
});
