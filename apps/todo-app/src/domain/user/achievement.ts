import { field, now, valueObject } from "@vicander/model";

const TIERS = [
  { code: "newbie", completedTasks: 1 },
  { code: "beginner", completedTasks: 10 },
  { code: "performer", completedTasks: 30 },
] as const;

export class Achievement extends valueObject("Achievement", {
  code: field.enum(["newbie", "beginner", "performer"]),
  awardedAt: field.instant(),
}) {
  /** Every tier passed on the way from one count of completed tasks to another. */
  static earnedBetween(before: number, after: number): Achievement[] {
    return TIERS.filter(({ completedTasks }) => before < completedTasks && completedTasks <= after).map(({ code }) =>
      Achievement.create({ code, awardedAt: now() }).unwrap(),
    );
  }
}
