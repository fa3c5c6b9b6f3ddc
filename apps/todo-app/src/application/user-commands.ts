import { command, field } from "@vicander/application";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { User, Users } from "../domain/user/user.js";
import { isUser } from "./access.js";
import { AddItem, CreateList } from "./list-commands.js";

const registration = { name: field.string(), email: field.string().sensitive() };

export const RegisterUser = command("RegisterUser", {
  description: "Register a user. Each email address can be used once",
  input: registration,
  output: User,
  uses: { users: Users },
  execute: ({ name, email }, { users }) => users.save(User.register(name, email).unwrap()),
});

export const OnboardUser = command("OnboardUser", {
  description: "Register a user with a first list and a first item, all or nothing",
  input: registration,
  uses: { registerUser: RegisterUser, createList: CreateList, addItem: AddItem },
  async execute(input, { registerUser, createList, addItem }) {
    const user = await registerUser(input);
    const { id } = await createList({ ownerId: user.id, name: "Getting started" });
    return { user, list: await addItem({ listId: id, title: "Complete this item to earn an achievement" }) };
  },
});

export const RecordProgress = command("RecordProgress", {
  description: "Count a user's completed items, and award the achievements that are due",
  input: { ownerId: field.ref(User) },
  output: User,
  uses: { users: Users, lists: TodoLists },
  authorize: ({ ownerId }, _, caller) => isUser(ownerId, caller),
  retryOnConflict: 5,
  async execute({ ownerId }, { users, lists }) {
    const user = await users.get(ownerId);
    const owned = await lists.findBy("ownerId", ownerId);
    const completed = owned.reduce((sum, list) => sum + list.completedCount, 0);
    return completed > user.completedTasks ? users.save(user.recordProgress(completed).unwrap()) : user;
  },
});
