import { defineConfig } from "@vicander/cli";
import { signups } from "./schema.js";

export default defineConfig({ tables: [signups] });
