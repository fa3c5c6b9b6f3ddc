import { field } from "@vicander/application";

const size = field.integer().default(20).describe("From 1 to 100");

export const byPage = { page: field.integer().default(1).describe("Counted from 1"), pageSize: size };
export const byCursor = {
  limit: size,
  after: field.string().nullable().describe("The nextCursor of the previous result"),
};
