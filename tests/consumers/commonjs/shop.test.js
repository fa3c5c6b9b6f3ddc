const { statSync } = require("node:fs");
const { createApp } = require("@vicander/application");
const { assertErrorCode, memoryStore } = require("@vicander/testing");
const { testDatabase } = require("@vicander/testing/postgres");
const { Orders, Place, tables } = require("./dist/shop.js");
const { visit } = require("./dist/visit.js");

test("a Date is taken from Jest's realm, and from Node's", async () => {
  const app = createApp({ store: memoryStore([Orders]) });
  const nodes = statSync(__filename).mtime;
  expect(nodes).not.toBeInstanceOf(Date);
  for (const due of [new Date(0), nodes]) {
    const order = await app.run(Place, { address: { city: "Cork" }, due });
    expect(new Date(order.due).getTime()).toBe(due.getTime());
  }
  await assertErrorCode(app.run(Place, { address: {}, due: nodes }), "invalid_value");
});

test("every package works, on a test database", async () => {
  const { db, close } = await testDatabase({ tables });
  await visit(db, "Jest").finally(close);
}, 60_000);
