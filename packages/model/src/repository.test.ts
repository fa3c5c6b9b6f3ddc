import { expect, it } from "vitest";
import { Item, List } from "./fixtures/todo.js";
import { repository } from "./index.js";

it.each([
  [Item, {}, "takes a class made by aggregate()"],
  [List, { findby: [] }, 'Did you mean "findBy"?'],
  [List, { findBy: "name" }, 'must look like ["ownerId"]'],
  [List, { findBy: ["items"] }, '"items" is not one'],
  [List, { unique: [["nmae"]] }, 'Did you mean "name"?'],
  [List, { unique: ["name"] }, 'must look like [["email"]]'],
  [List, { unique: [[]] }, 'must look like [["email"]]'],
  [List, { unique: "name" }, 'must look like [["email"]]'],
])("refuses a wrong declaration (%#)", (model, options, message) => {
  expect(() => repository(model, options)).toThrow(message);
});
