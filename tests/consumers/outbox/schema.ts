import { integer, pgTable, text } from "drizzle-orm/pg-core";

export const signups = pgTable("signups", { email: text("email").primaryKey(), credit: integer("credit") });
