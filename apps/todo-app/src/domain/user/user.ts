import { aggregate, field, on, repository } from "@vicander/model";
import { nameNotBlank, nameText, tidy } from "../text-rules.js";
import { Achievement } from "./achievement.js";
import { tidyEmail, wellFormedEmail } from "./email.js";
import { AchievementEarned, ProgressRecorded, UserRegistered } from "./events.js";

export class User extends aggregate(
  "User",
  {
    name: nameText,
    email: field.string().sensitive(),
    completedTasks: field.integer().default(0),
    achievements: field.list(Achievement).default([]),
  },
  { description: "Someone who keeps todo lists and earns achievements" },
) {
  static register(name: string, email: string) {
    const details = { name: tidy(name), email: tidyEmail(email) };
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
          user
            .set({
              completedTasks: Math.max(this.completedTasks, completedTasks),
              achievements: [...this.achievements, ...earned],
            })
            .emit(ProgressRecorded, {}),
        ),
    });
  }
}

export const Users = repository(User, { tenant: true, unique: [["email"]] });
