import { once } from "node:events";
import { serve } from "@hono/node-server";
import { handler, InfrastructureError } from "@vicander/outbox";
import { available, launchChromium } from "@vicander/tooling/test";
import { Hono } from "hono";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openCheckouts } from "./fixtures/checkouts.js";
import { OrderPlaced, openShop, visitor } from "./fixtures/shop.js";

const PHONE = { viewport: { width: 320, height: 568 } };
const LONG = "x".repeat(90);

describe.runIf(available.chromium)("in a browser", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function visit({ fetch }, link = "", options = {}) {
    const hono = new Hono().all("/ops/outbox", (c) => fetch(c.req.raw));
    const server = serve({ fetch: hono.fetch, port: 0, hostname: "127.0.0.1" });
    await once(server, "listening");
    const page = await browser.newPage({ baseURL: `http://127.0.0.1:${server.address().port}/ops/outbox`, ...options });
    // Whatever the content security policy blocks is reported on the console.
    const complaints: string[] = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    await page.clock.install();
    await page.goto(link);
    /** Puts the page's clock forward through its refreshes, until it shows something. */
    const refreshUntil = (locator) =>
      expect.poll(() => page.clock.fastForward(3000).then(() => locator.isVisible())).toBe(true);
    const stopServer = () => server.close().closeAllConnections();
    return {
      page,
      complaints,
      refreshUntil,
      stopServer,
      [Symbol.asyncDispose]: () => page.close().finally(stopServer),
    };
  }

  test("an operator finds a dead letter, reads its error, replays it and sees it handled", async () => {
    await using shop = await openShop();
    const [id] = await shop.fail("broken", "<b>piano</b>");
    await using visited = await visit(shop);
    const { page } = visited;

    await page.getByRole("row", { name: "shop.ship Failing" }).getByRole("link", { name: "1" }).click();
    await page.getByRole("link", { name: "shop.order_placed" }).click();
    const deliveries = page.getByRole("region", { name: "Deliveries" });
    expect(await deliveries.getByLabel("Last error").textContent()).toContain("answered 503 for <b>piano</b>");

    shop.warehouse.broken.clear();
    await deliveries.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("button", { name: "Replay" }).click();
    await page.getByRole("status").getByText("Queued 1 delivery again.").waitFor();
    await expect.poll(() => new URL(page.url()).search).toBe(`?view=event&id=${id}`);

    await shop.outbox.drain();
    await visited.refreshUntil(deliveries.getByText("Handled"));
    await page.getByRole("link", { name: "shop.order_shipped" }).waitFor();
    expect(visited.complaints).toEqual([]);
  });

  test("a double click replays once, and the page follows the replay to its rejection", async () => {
    await using shop = await openShop();
    await shop.fail("soldOut", "chair");
    const posts: (() => void)[] = [];
    // The first answer is kept back until the second click has sent its request.
    const fetch = async (request: Request) => {
      const response = await shop.fetch(request);
      if (request.method === "POST") await new Promise<void>((resolve) => posts.push(resolve));
      return response;
    };
    await using visited = await visit({ fetch }, "?view=rejections");
    const { page } = visited;
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    const { x, y } = await page.getByRole("button", { name: "Replay" }).boundingBox();
    for (const count of [1, 2]) {
      await page.mouse.click(x + 10, y + 10);
      await expect.poll(() => posts).toHaveLength(count);
    }
    for (const answer of posts) answer();
    await page.getByText("Queued 1 delivery again.").waitFor();
    expect(shop.logged).toHaveLength(1);

    await shop.outbox.drain();
    await visited.refreshUntil(page.getByRole("status").getByText("Rejected again"));
    await page.getByLabel("Select shop.order_placed").check();
    await page.getByText("1 selected").waitFor();
    expect(await page.getByText("Live", { exact: true }).count()).toBe(0);
    expect(visited.complaints).toEqual([]);
  });

  test("Back shows the filters that are in force, no ticks, and nothing left to confirm", async () => {
    await using shop = await openShop();
    await shop.fail("broken", "piano", "sofa");
    await using visited = await visit(shop, "?view=events");
    const { page } = visited;
    const [state, type] = [page.getByLabel("State"), page.getByLabel("Event type")];
    await state.selectOption("dead");
    await type.fill("other");
    await type.press("Enter");
    await page.getByText("No events match").waitFor();
    await page.goBack();
    expect([await state.inputValue(), await type.inputValue()]).toEqual(["", ""]);

    await page.goto("?view=dead-letters");
    const discardSelected = page.getByRole("button", { name: "Discard selected" });
    await page.getByLabel("Select shop.order_placed").first().check();
    await discardSelected.click();
    await page.getByRole("button", { name: "Discard", exact: true }).click();
    await page.getByText("Discarded 1 delivery.").waitFor();
    await page.goBack();
    await page.getByRole("heading", { name: "Nothing is left to discard" }).waitFor();
    expect(await page.getByRole("button", { name: "Discard" }).isDisabled()).toBe(true);
    await page.goBack();
    expect([await page.locator("[name=pick]").count(), await page.locator("input:checked").count()]).toEqual([1, 0]);
    expect(await discardSelected.isDisabled()).toBe(true);
  });

  test("by keyboard, an operator selects rows, declines, and then discards", async () => {
    await using shop = await openShop();
    await shop.fail("broken", "piano", "sofa", "desk");
    await using visited = await visit(shop, "?view=dead-letters&handler=shop.ship");
    const { page } = visited;
    const focused = () => page.evaluate("document.activeElement.id");
    const discardSelected = page.getByRole("button", { name: "Discard selected" });
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await focused()).toBe("page");

    for (const declines of [true, false]) {
      await expect.poll(() => discardSelected.isDisabled()).toBe(true);
      await page.getByLabel("Select this page").press("Space");
      await page.getByLabel("Select shop.order_placed").first().press("Space");
      await page.getByText("2 selected").waitFor();
      await discardSelected.press("Enter");
      await page.waitForURL(/view=confirm/);
      await page.getByRole("button", { name: "Discard" }).press(declines ? "Escape" : "Enter");
      await page.waitForURL(/\?view=dead-letters&handler=shop.ship$/);
    }
    await expect.poll(focused).toBe("result");
    expect((await shop.outbox.deadLetters()).entries).toMatchObject([{ lastError: expect.stringContaining("piano") }]);
  });

  test("an outage is named in view of a scrolled page, until it ends", async () => {
    await using shop = await openShop();
    await shop.fail("broken", "piano");
    let down = false;
    const stats = () =>
      down ? Promise.reject(new InfrastructureError("database_unavailable", "")) : shop.outbox.stats();
    await using visited = await visit(visitor({ ...shop.outbox, stats }), "", PHONE);
    const { page, refreshUntil } = visited;
    const alert = page.getByRole("alert");
    await page.evaluate("scrollTo(0, document.body.scrollHeight)");
    down = true;
    await refreshUntil(alert.getByText("The database is not answering. This page is as it was at"));
    expect(await page.evaluate("scrollY")).toBeGreaterThan(200);
    expect((await alert.boundingBox()).y).toBeGreaterThanOrEqual(0);

    down = false;
    await refreshUntil(page.getByText("Live", { exact: true }));
    expect(await alert.count()).toBe(0);
    visited.stopServer();
    await refreshUntil(alert.getByText("The server is not answering."));
  });

  test("no page scrolls sideways or cuts anything off at 320 px, however long its names", async () => {
    const handle = () => Promise.reject(new Error(LONG));
    await using shop = await openShop({ handlers: [handler(LONG, { on: [OrderPlaced], mode: "retryable", handle })] });
    shop.warehouse.soldOut.add(LONG);
    await shop.order(LONG, LONG, { tenant: LONG, actor: LONG });
    await shop.outbox.drain();
    const { outbox } = await openCheckouts({ key: LONG, tenants: [LONG, `${LONG}y`] });
    const seen = new Set<string>();
    const kindOf = (link: string) =>
      ["view", "action"].flatMap((name) => new URLSearchParams(link).get(name) ?? []).join(" ");

    for (const [dashboard, ...links] of [
      [
        visitor(shop.outbox, { title: LONG }),
        `?view=overview`,
        `?view=events&tenant=${LONG}&handler=${LONG}`,
        "?view=lost",
      ],
      [visitor(outbox), "?view=overview"],
      [visitor(outbox, { authorize: () => ({ tenant: LONG, readOnly: true }) }), "?view=overview"],
    ] as const) {
      await using visited = await visit(dashboard, "", PHONE);
      const queue: string[] = [...links];
      const queued = new Set(["overview"]);
      for (const link of queue) {
        await visited.page.goto(link);
        seen.add(kindOf(link));
        const { width, outside, onward } = await visited.page.evaluate(`({
          width: document.documentElement.scrollWidth,
          outside: [...document.body.querySelectorAll("*")]
            .filter((element) => element.getBoundingClientRect().right > 320).map((element) => element.outerHTML),
          onward: [...document.links].map(({ search }) => search),
        })`);
        expect({ link, width, outside }).toEqual({ link, width: 320, outside: [] });
        for (const next of onward) {
          if (!queued.has(kindOf(next))) queue.push(next);
          queued.add(kindOf(next));
        }
      }
    }
    const views = ["overview", "handler", "events", "event", "dead-letters", "rejections", "timers", "sagas", "saga"];
    const questions = ["replay", "discard", "pause", "cancel", "abort"].map((action) => `confirm ${action}`);
    expect([...seen]).toEqual(expect.arrayContaining([...views, ...questions, "lost"]));
  });
});
