import { event, field } from "@vicander/model";
import { Achievement } from "./achievement.js";

export const UserRegistered = event("todo.user_registered", {
  name: field.string(),
  email: field.string().sensitive(),
});
export const AchievementEarned = event("todo.achievement_earned", { code: Achievement.fields.code });
export const ProgressRecorded = event("todo.progress_recorded");
export const AccountDeleted = event("todo.account_deleted", {
  userId: field.uuid(),
  listIds: field.array(field.uuid()),
});

export const UserChanges = [UserRegistered, AchievementEarned, ProgressRecorded, AccountDeleted];
