import { createApp } from "@vicander/application";
import { createDashboard, type DashboardOptions } from "@vicander/dashboard";
import { BusinessError, createOutbox, Events, event, field, handler } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";

export const OrderPlaced = event("shop.order_placed", { product: field.string(), card: field.string().sensitive() });
export const OrderShipped = event("shop.order_shipped", { product: field.string() });
export const CustomerNotified = event("shop.customer_notified");

const Sales = projection("Sales", { product: field.string(), sold: field.integer().default(0) }, { key: "product" }).on(
  OrderShipped,
  (_, row) => row.increment({ sold: 1 }),
  { key: ({ data }) => data.product },
);

export function recordingLogger() {
  const lines: { level: string; message: string; fields: object }[] = [];
  const at = (level: string) => (fields: object, message: string) => void lines.push({ level, message, fields });
  return { lines, debug() {}, info: at("info"), warn: at("warn"), error: at("error") };
}

/** Requests as a browser on the dashboard's own pages makes them. */
export function visitor(outbox, options: Partial<DashboardOptions> = {}) {
  const logger = recordingLogger();
  const { fetch } = createDashboard(outbox, { authorize: () => true, logger, ...options });
  const send = async (link: string, init?: RequestInit) => {
    const response = await fetch(new Request(new URL(link, "http://localhost/ops/outbox"), init));
    const html = await response.text();
    const text = html
      .replace(/<head>.*<\/head>/s, "")
      .replace(/<[^>]*>/g, " ")
      .replace(/\s+/g, " ");
    /** The address of the first link or form whose markup holds `label`. */
    const linkOf = (label: string) =>
      [...html.matchAll(/<(a|form) [^>]*?(?:href|action)="([^"]*)".*?<\/\1>/gs)]
        .find(([markup]) => markup.includes(label))?.[2]
        .replaceAll("&amp;", "&") ?? `?view=no link to ${label}`;
    return { status: response.status, headers: response.headers, html, text, linkOf };
  };
  const post = (link: string, headers = {}) => send(link, { method: "POST", headers });
  /** Opens a confirmation, accepts it, and follows the redirect. */
  const confirm = async (link: string) => {
    const { headers } = await post((await send(link)).linkOf('method="post"'));
    return send(String(headers.get("location")));
  };
  return { fetch, get: send, post, confirm, logged: logger.lines };
}

/** Orders are shipped, then customers notified. The outbox is used alone unless `withApp`, which adds a projection. */
export async function openShop({ withApp = false, maxRetries = 0 } = {}) {
  const tables = [table("sales", Sales)];
  const database = await testDatabase(withApp ? { tables } : {});
  const { db } = database;
  const warehouse = {
    broken: new Set<string>(),
    soldOut: new Set<string>(),
    pack: async () => {},
    mail: async () => {},
  };
  const Ship = handler("shop.ship", {
    on: [OrderPlaced],
    mode: "retryable",
    uses: { publisher: Events },
    async handle({ data: { product }, aggregateType, aggregateId }, { publisher }) {
      await warehouse.pack();
      if (warehouse.broken.has(product)) throw new Error(`The carrier answered 503 for ${product}`);
      if (warehouse.soldOut.has(product)) throw new BusinessError("sold_out", `No ${product} is left`);
      await publisher.publish(OrderShipped.create({ product }, { aggregateType, aggregateId }));
    },
  });
  const Notify = handler("shop.notify", {
    on: [OrderShipped],
    mode: "retryable",
    uses: { publisher: Events },
    async handle({ aggregateId }, { publisher }) {
      await publisher.publish(CustomerNotified.create({}, { aggregateType: "Mail", aggregateId }));
    },
  });
  const Mail = handler("shop.mail", {
    on: [CustomerNotified],
    mode: "retryable",
    transaction: false,
    handle: () => warehouse.mail(),
  });
  const delivery = { db, maxRetries, backoffMs: () => 3_600_000, pollIntervalMs: 50 };
  const parts = { handlers: [Ship, Notify, Mail], logger: recordingLogger() };
  const outbox = createOutbox(withApp ? delivery : { ...delivery, ...parts });
  if (withApp)
    createApp({ ...parts, store: postgresStore(db, { tables, outbox }), handlers: [...parts.handlers, Sales] });
  await outbox.start({ deliver: false });

  async function order(product: string, aggregateId: string = crypto.randomUUID(), context = {}) {
    const placed = OrderPlaced.create({ product, card: "4111-secret" }, { aggregateType: "Order", aggregateId });
    await db.transaction((tx) => outbox.publish(tx, [placed], { context }));
    return placed.id;
  }

  /** Orders each product, and delivers while shipping it fails in the given way. */
  async function fail(how: "broken" | "soldOut", ...products: string[]) {
    const ids: string[] = [];
    for (const product of products) {
      warehouse[how].add(product);
      ids.push(await order(product));
    }
    await outbox.drain();
    return ids;
  }

  return {
    db,
    outbox,
    warehouse,
    order,
    fail,
    ...visitor(outbox),
    async [Symbol.asyncDispose]() {
      await outbox.stop();
      await database.close();
    },
  };
}
