import { expect, it } from "vitest";
import { OPENING_BALANCE } from "./app/trade.js";
import { auditTime } from "./audit-time.js";

const alarm = (cancelledAt?: number) => [
  { id: "a", dueAt: new Date(10), cancelledAt: cancelledAt ? new Date(cancelledAt) : null },
];
const rang = (...times: number[]) => times.map((at) => ({ alarm: "a", at: new Date(at) }));
const bought = { amount: 5, reserved: 1, charged: 1, shipped: 1, status: "completed" };
const undone = { amount: 7, reserved: 0, charged: 0, shipped: 0, status: "aborted" };
const taken = (shelf: number, wallet: number) => [
  { name: "shelf 0", balance: OPENING_BALANCE - shelf },
  { name: "wallet 0", balance: OPENING_BALANCE - wallet },
];
const sound = { alarms: alarm(), rings: rang(10), purchases: [bought, undone], piles: taken(5, 5) };

it.each([
  ["nothing in a sound run", {}, {}],
  ["nothing when a late cancel loses", { alarms: alarm(11) }, {}],
  ["nothing when a late cancel wins", { alarms: alarm(11), rings: [] }, {}],
  ["a timer that never fired", { rings: [] }, { misfired: 1 }],
  ["a timer that fired twice", { rings: rang(10, 11) }, { misfired: 1 }],
  ["a timer that fired early", { rings: rang(9) }, { misfired: 1 }],
  ["a cancelled timer that fired", { alarms: alarm(9) }, { misfired: 1 }],
  ["a timer of a command that rolled back", { alarms: [] }, { misfired: 1 }],
  ["a saga that did not end", { purchases: [bought, { ...undone, status: "running" }] }, { unsettled: 1 }],
  ["a payment that was kept", { purchases: [bought, { ...undone, charged: 1 }] }, { unsettled: 1 }],
  ["a step that ran twice", { purchases: [{ ...bought, shipped: 2 }] }, { unsettled: 1 }],
  ["stock and money that went astray", { piles: taken(6, 3) }, { unaccounted: 3 }],
])("finds %s", (_, change, found) => {
  expect(auditTime({ ...sound, ...change })).toMatchObject({ misfired: 0, unsettled: 0, unaccounted: 0, ...found });
});
