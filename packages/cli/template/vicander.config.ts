import { defineConfig } from "@vicander/cli";
import { OrderPlaced } from "./src/order.js";
import { openShop, tables } from "./src/shop.js";

export default defineConfig({ tables, events: [OrderPlaced], open: openShop });
