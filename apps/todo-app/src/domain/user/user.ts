import { aggregate, field, on, repository, specification } from "@vicander/model";
import * as v from "valibot";
import { nameNotBlank } from "../text-rules.js";
import { Achievement } from "./achievement.js";
import { AchievementEarned, UserRegistered } from "./events.js";

const Email = v.pipe(v.string(), v.maxLength(254), v.rfcEmail(), v.regex(/@.+\./));

const wellFormedEmail = specification({
  code: "invalid_email",
  message: "That is not an email address",
  test: (email: string) => v.is(Email, email),
});

export class User extends aggregate(
  "User",
  {
    name: field.string().check(v.maxLength(200)),
    email: field.string().sensitive(),
    completedTasks: field.integer().default(0),
    achievements: field.list(Achievement).default([]),
  },
  { description: "Someone who keeps todo lists and earns achievements" },
) {
  static register(name: string, email: string) {
    // One spelling per address, so that the unique index sees a repeat however it is typed.
    const details = { name: name.trim(), email: email.trim().toLowerCase() };
    return User.create(details, (user) => user.emit(UserRegistered, details));
  }

  override invariants() {
    return [on("name", nameNotBlank), on("email", wellFormedEmail)];
  }

  /** The count never drops, so no tier is awarded twice. */
  recordProgress(completedTasks: number) {
    const earned = Achievement.earnedBetween(this.completedTasks, completedTasks);
    return this.operation("recordProgress", {
      apply: (user) =>
        earned.reduce(
          (change, { code }) => change.emit(AchievementEarned, { code }),
          user.set({
            completedTasks: Math.max(this.completedTasks, completedTasks),
            achievements: [...this.achievements, ...earned],
          }),
        ),
    });
  }
}

export const Users = repository(User, { unique: [["email"]] });
