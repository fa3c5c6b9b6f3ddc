import { expect, it } from "vitest";
import { auditArrivals } from "./audit.js";

it.each([
  [[1, 2, 3], {}],
  [[1, 3], { lost: 1 }],
  [[1, 2, 2, 3], { duplicated: 1 }],
  [[1, 2, 3, 4], { duplicated: 1 }],
  [[1, 3, 2], { outOfOrder: 1 }],
])("judges the arrivals %j of three events", (numbers, faults) => {
  const arrivals = numbers.map((n, index) => ({ tally: "a", n, followed: numbers.slice(0, index).includes(n - 1) }));
  const clean = { events: 3, lost: 0, duplicated: 0, outOfOrder: 0 };
  expect(auditArrivals([{ name: "a", count: 3 }], arrivals)).toEqual({ ...clean, ...faults });
});
