import { handler } from "@vicander/application";
import { ItemCompleted } from "../domain/todo-list/events.js";
import { RecordProgress } from "./user-commands.js";

export const AwardAchievements = handler("todo.award_achievements", {
  on: [ItemCompleted],
  mode: "retryable",
  uses: { recordProgress: RecordProgress },
  handle: ({ data }, { recordProgress }) => recordProgress({ ownerId: data.ownerId }),
});
