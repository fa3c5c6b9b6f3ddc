import { defineConfig } from "@vicander/cli";
import { openShop, tables } from "./src/shop.js";

export default defineConfig({ tables, open: openShop });
