import { expect, it } from "vitest";
import { HANDLERS } from "./app/handlers.js";
import { audit, type Evidence } from "./audit.js";

const effect = (handler: string, n: number, followed = n > 1) => ({
  handler,
  counter: "a",
  n,
  commit: "counting",
  followed,
});
const notes = HANDLERS.map((handler) => ({ ...effect(handler, 0), commit: "noting" }));
const counting = ["counting", { hasNote: false, ticket: 2 }] as const;
const withNoteAt = (ticket: number) => new Map([counting, ["noting", { hasNote: true, ticket }]] as const);
const effects = HANDLERS.flatMap((handler) => [effect(handler, 1), effect(handler, 2)]);
const acknowledged = (from: number, to: number) => ({ counter: "a", from, to });
const sound: Evidence = {
  counts: new Map([["a", 2]]),
  acknowledged: [acknowledged(1, 2)],
  commits: new Map([counting]),
  effects,
};

it.each<[string, Partial<Evidence>, object]>([
  ["nothing in a sound run", {}, {}],
  ["an acknowledged event that was not committed", { acknowledged: [acknowledged(1, 3)] }, { lost: 1 }],
  ["an event acknowledged to two commands", { acknowledged: [acknowledged(1, 2), acknowledged(2, 2)] }, { lost: 1 }],
  ["a missing effect, once", { effects: [effect("default", 2, false), ...effects.slice(2)] }, { lost: 1 }],
  ["an effect of a command that rolled back", { effects: [...effects, effect("default", 3)] }, { duplicated: 1 }],
  ["a second transactional effect", { effects: [...effects, effect("batched", 1)] }, { duplicated: 1 }],
  ["a late repeat, which is allowed", { effects: [...effects, effect("non-transactional", 1)] }, { repeated: 1 }],
  [
    "two deliveries that overlapped, though their rows are in order",
    { effects: [effect("default", 1), effect("default", 2, false), ...effects.slice(2)] },
    { outOfOrder: 1 },
  ],
  [
    "nothing in a note that came in its turn",
    { commits: withNoteAt(3), effects: [...effects, ...notes] },
    { events: 3 },
  ],
  [
    "a note that later counts overtook",
    { commits: withNoteAt(1), effects: [...effects, ...notes] },
    { events: 3, outOfOrder: 3 },
  ],
  ["a note that never came", { commits: withNoteAt(3) }, { events: 3, lost: 3 }],
])("finds %s", (_, change, found) => {
  const none = { lost: 0, duplicated: 0, outOfOrder: 0, repeated: 0 };
  expect(audit({ ...sound, ...change })).toEqual({ events: 2, ...none, ...found });
});
