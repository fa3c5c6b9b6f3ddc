import { table } from "@vicander/postgres";
import { ListActivity } from "../application/list-activity.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { Users } from "../domain/user/user.js";

export const tables = [table("users", Users), table("todo_lists", TodoLists), table("list_activity", ListActivity)];
