import { defineConfig } from "@vicander/cli";
import { tables } from "./src/shop.js";

export default defineConfig({ tables });
