import { field, now, type PlainDate, specification } from "@vicander/model";
import * as v from "valibot";

// Sweden writes dates as ISO 8601 does.
const todayIn = (timeZone: string): string => new Date(now()).toLocaleDateString("sv-SE", { timeZone });

function isTimeZone(name: string): boolean {
  try {
    return Boolean(todayIn(name));
  } catch {
    return false;
  }
}

export const timeZone = field
  .string()
  .check(v.check(isTimeZone, "must be a time zone such as Europe/Oslo"))
  .default("UTC")
  .describe("Where the user is, such as Europe/Oslo. It decides which day is today");

/** A precondition and not an invariant, since an item that has become overdue must stay editable. */
export const notInThePast = (dueDate: PlainDate | null, timeZone: string) =>
  specification({
    code: "due_date_in_past",
    message: "A due date cannot be in the past",
    field: "dueDate",
    test: () => dueDate === null || dueDate >= todayIn(timeZone),
  });
