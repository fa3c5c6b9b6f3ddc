import { event, field } from "@vicander/model";
import { Achievement } from "./achievement.js";

export const UserRegistered = event("todo.user_registered", {
  name: field.string(),
  email: field.string().sensitive(),
});
export const AchievementEarned = event("todo.achievement_earned", { code: Achievement.fields.code });
