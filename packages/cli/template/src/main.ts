import { migrate } from "@vicander/postgres";
import { PlaceOrder } from "./place-order.js";
import { migrations, openShop } from "./shop.js";

const { db, app, close } = await openShop();
try {
  await migrate(db, { folder: migrations });
  const order = await app.run(PlaceOrder, { product: "Teapot", quantity: 2 });
  console.log(`Placed order ${order.id}.`);
  // A server calls app.start() instead, which goes on delivering events.
  await app.drain();
} finally {
  await app.stop();
  await close();
}
