import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { openPool } from "../systems/pg-pool.js";
import { POOL_SIZE } from "../workload/backlog.js";
import { Sell, saleOf } from "../workload/orders.js";
import { type AddEvent, addOneByHand, type Driven, drive, type Load, openShop } from "./commands.js";

export interface SellingLoad extends Load {
  readonly system: "vicander" | "graphile-worker";
  readonly ordered: boolean;
}

/** Sends commands that each change an order and publish a sale, for a worker elsewhere to handle. */
export async function sell(url: string, load: SellingLoad): Promise<Driven> {
  const shop = openShop(url);
  if (load.system === "vicander") return drive(shop, load, (input) => shop.app.run(Sell, input)).finally(shop.close);
  // On postgres.js, drizzle's statements would take two round trips each.
  const pool = await openPool(url, POOL_SIZE);
  const db = drizzle(pool);
  const addJob: AddEvent = (tx, orderId, { quantity }) =>
    tx.execute(sql`select id from graphile_worker.add_job(
      'sale', ${JSON.stringify(saleOf(orderId, quantity))}::json, queue_name => ${load.ordered ? orderId : null})`);
  const driven = await drive(shop, load, (input) => addOneByHand(db, addJob, input));
  await Promise.all([shop.close(), pool.end()]);
  return driven;
}
