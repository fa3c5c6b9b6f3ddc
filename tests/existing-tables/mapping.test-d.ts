import { createApp } from "@vicander/application";
import { restore } from "@vicander/model";
import { customRepository, type Database, mapTable, postgresStore } from "@vicander/postgres";
import { Order, Orders, oldLines, oldOrders, orders } from "./fixtures/old-shop.js";

declare const db: Database;
createApp({ store: postgresStore(db, { tables: [orders] }) });

mapTable(oldOrders, Orders, {
  columns: { status: { read: (row) => row.status.trim(), write: (status) => ({ status: status.toUpperCase() }) } },
  children: { lines: { table: oldLines, parent: "orderNo", columns: { quantity: "quantity" } } },
  version: "xmin",
});

// @ts-expect-error no such column
mapTable(oldOrders, Orders, { columns: { id: "number" }, version: "xmin" });
// @ts-expect-error no such field
mapTable(oldOrders, Orders, { columns: { number: "orderNo" }, version: "xmin" });
// @ts-expect-error no such field in the value object
mapTable(oldOrders, Orders, { columns: { shipTo: { town: "city" } }, version: "xmin" });
// @ts-expect-error a column of the parent's table
mapTable(oldOrders, Orders, { children: { lines: { table: oldLines, parent: "customer" } }, version: "xmin" });
// @ts-expect-error the way to lock must be chosen
mapTable(oldOrders, Orders, {});

const load = async () => restore(Order, {}, { version: 1 });
customRepository(Orders, () => ({ load, write: async (order) => order.lines.length > 0 }));
// @ts-expect-error write must say whether the version held
customRepository(Orders, () => ({ load, write: async () => {} }));
