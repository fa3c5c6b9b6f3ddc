import { expect, it } from "vitest";
import { type FlatKind, Nested, Part, Sample, Sampled, Seat } from "../fixtures/domain.js";
import type { Shop } from "../fixtures/shop.js";

const AWKWARD_TEXT = ["", " ", "NULL", "null", "10.5", "true", "😀 é\u2028", "{\"a\",b}\\ '$1' \n\t", "\\u0000"];
const IDS = ["00000000-0000-0000-0000-000000000000", "ffffffff-ffff-ffff-ffff-ffffffffffff"];

const VALUES: Record<FlatKind, unknown[]> = {
  string: AWKWARD_TEXT,
  text: ["x".repeat(100_000)],
  enum: ["a", "b"],
  uuid: IDS,
  integer: [0, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER],
  bigint: [0n, 2n ** 53n + 1n, 2n ** 63n - 1n, -(2n ** 63n)],
  float: [0, 0.1 + 0.2, 1e21, -1e-7, Number.MAX_VALUE, Number.MIN_VALUE],
  decimal: ["0", "-0.000000000000000000001", "9007199254740993.10", `${"9".repeat(1000)}.${"9".repeat(1000)}`],
  money: [{ amount: "9007199254740993.01", currency: "EUR" }],
  boolean: [true, false],
  date: ["0001-01-01", "0099-02-03", "1582-10-10", "2024-02-29", "9999-12-31"],
  time: ["00:00", "12:00:00.12", "23:59:59.999999"],
  // The second and third do not exist on the clocks of Node's zone and the connection's.
  localDateTime: ["0001-01-01T00:00", "2026-03-08T02:30", "2026-09-27T03:00", "9999-12-31T23:59:59.999999"],
  instant: [
    "0001-01-01T00:00:00Z",
    "1800-01-01T00:00:00Z",
    "1969-12-31T23:59:59.999999Z",
    "2026-12-25T17:00:00.000001+05:45",
    "9999-12-31T23:59:59.999999Z",
  ],
  binary: [new Uint8Array(), Uint8Array.from({ length: 256 }, (_, byte) => byte)],
  json: [{ a: [1, null, { "": "" }] }, [], [[1], [2, 3]], ...AWKWARD_TEXT, 0.1 + 0.2, 1e300, false],
  ref: IDS,
  numericRef: ["7", "-9007199254740991"],
  compositeRef: [Seat.identityOf({ hall: 'a:"b",{c}', place: 1 })],
  custom: [new URL("https://example.com/a?b=c,d")],
};

export function fieldTypes(shop: () => Shop) {
  async function expectRoundTrip(inputs: Record<string, unknown>[]) {
    const created = inputs.map((input) => Sample.create(input, (sample) => sample.emit(Sampled, input)).unwrap());
    const delivered = created.map((sample) => shop().watch("retryable", sample));
    await shop().write(({ samples }) => Promise.all(created.map((sample) => samples.save(sample))));
    await shop().app.drain();
    const loaded = await shop().read(({ samples }) => samples.findMany(created.map(({ identity }) => identity)));

    expect(loaded.map((sample) => ({ ...sample }))).toStrictEqual(created.map((sample) => ({ ...sample, version: 1 })));
    expect(delivered.map(([event]) => ({ ...(event?.data as object) }))).toStrictEqual(
      created.map(({ id, createdAt, updatedAt, version, ...values }) => values),
    );
  }

  it("runs in a time zone other than UTC", () => {
    expect(new Date("2026-01-01T00:00:00Z").getTimezoneOffset()).toBe(210);
  });

  it.each(Object.entries(VALUES))(
    "keeps a %s exactly: in a column, in collections, nested and in an event",
    (kind, values) =>
      expectRoundTrip([
        ...values.map((value) => ({
          [kind]: value,
          object: { [kind]: value },
          one: Nested.create({ [kind]: value }).unwrap(),
          list: [Part.create({ [kind]: value }).unwrap()],
        })),
        {
          [`${kind}Array`]: values,
          [`${kind}Holes`]: [null, ...values],
          [`${kind}Map`]: Object.fromEntries(values.map((value, index) => [`key ${index}`, value])),
        },
        { [`${kind}Array`]: [], [`${kind}Map`]: {}, list: [] },
      ]),
  );

  it("keeps null in a field of every kind", () => expectRoundTrip([{}]));
}
