import { once } from "node:events";
import { serve } from "@hono/node-server";
import { available, launchChromium } from "@vicander/tooling/test";
import { Hono } from "hono";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openShop } from "./fixtures/shop.js";

describe.runIf(available.chromium)("in a browser", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function visit(shop, options = {}) {
    const hono = new Hono().all("/ops/outbox", (c) => shop.fetch(c.req.raw));
    const server = serve({ fetch: hono.fetch, port: 0, hostname: "127.0.0.1" });
    await once(server, "listening");
    const page = await browser.newPage(options);
    // Whatever the content security policy blocks is reported on the console.
    const complaints: string[] = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/ops/outbox`);
    const stopServer = () => server.close().closeAllConnections();
    return { page, complaints, stopServer, [Symbol.asyncDispose]: () => page.close().finally(stopServer) };
  }

  test("an operator finds a dead letter, reads its error, replays it and sees it handled", async () => {
    await using shop = await openShop();
    const [id] = await shop.fail("broken", "<b>piano</b>");
    await using visited = await visit(shop);
    const { page } = visited;

    await page.getByRole("row", { name: "shop.ship Failing" }).getByRole("link").click();
    await page.getByRole("link", { name: "shop.order_placed" }).click();
    const deliveries = page.getByRole("region", { name: "Deliveries" });
    expect(await deliveries.getByLabel("Last error").textContent()).toContain("answered 503 for <b>piano</b>");

    shop.warehouse.broken.clear();
    await deliveries.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("button", { name: "Replay" }).click();
    expect(await page.getByRole("status").textContent()).toBe("Queued 1 delivery again.");
    await expect.poll(() => new URL(page.url()).search).toBe(`?view=event&id=${id}`);

    await shop.outbox.drain();
    await deliveries.getByText("Handled").waitFor();
    await page.getByRole("link", { name: "shop.order_shipped" }).waitFor();
    expect(visited.complaints).toEqual([]);

    visited.stopServer();
    await page.getByText("This page cannot be refreshed").waitFor();
  });

  test("on a phone, an operator discards a selection, and no page scrolls sideways", async () => {
    await using shop = await openShop();
    await shop.fail("broken", "piano", "sofa", "x".repeat(200));
    await using visited = await visit(shop, { viewport: { width: 360, height: 740 } });
    const { page } = visited;
    const widths = new Set();
    const follow = async (role: "link" | "button", name: string, heading: string) => {
      await page.getByRole(role, { name }).first().click();
      await page.getByRole("heading", { name: heading }).first().waitFor();
      widths.add(await page.evaluate("document.documentElement.scrollWidth"));
    };

    await follow("link", "Events", "Events");
    await follow("link", "shop.order_placed", "Payload");
    await follow("link", "Overview", "Handlers");
    await follow("link", "Dead letters", "Dead letters");
    await expect.poll(() => page.getByRole("button", { name: "Discard selected" }).isDisabled()).toBe(true);
    await page.getByLabel("Select this page").check();
    await page.getByLabel("Select shop.order_placed").first().uncheck();
    await page.getByText("2 selected").waitFor();
    await follow("button", "Discard selected", "Discard 2 deliveries?");
    await follow("button", "Discard", "Dead letters");

    expect((await shop.outbox.deadLetters()).entries).toMatchObject([{ lastError: expect.stringContaining("piano") }]);
    expect([...widths]).toEqual([360]);
    expect(visited.complaints).toEqual([]);
  });
});
