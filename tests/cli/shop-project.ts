import { createProject, type TestDatabase } from "./harness.js";
import { openShop, PlaceOrder, tables, type Warehouse } from "./shop.js";

/** A migrated project around the shop. */
export async function shopProject(database: TestDatabase) {
  const project = await createProject(database);
  const shipped: string[] = [];
  const warehouse: Warehouse = { broken: [], soldOut: [], ship: (product) => shipped.push(product) };
  project.config.open = () => openShop(database.db, warehouse);
  await project.succeed("gen", "outbox-migration");
  await project.evolve(tables);
  const order = async (...products: string[]) => {
    await using app = openShop(database.db, warehouse).app;
    for (const product of products) await app.run(PlaceOrder, { product });
  };
  return {
    ...project,
    warehouse,
    shipped,
    order,
    deliver: () => project.succeed("worker", "--once"),
    json: async (...args: string[]) => JSON.parse((await project.succeed(...args, "--json")).stdout),
  };
}
