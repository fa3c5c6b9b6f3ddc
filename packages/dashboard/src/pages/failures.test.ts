import { available } from "@vicander/tooling/test";
import { expect, test } from "vitest";
import { openShop } from "../fixtures/shop.js";

const confirmation = (action: string, picks: string[], of = "dead-letters") =>
  `?view=confirm&action=${action}&of=${of}${picks.map((pick) => `&pick=${pick}`).join("")}`;
const statesOf = (shop, ids: string[]) =>
  Promise.all(ids.map(async (id) => (await shop.outbox.inspect(id)).deliveries[0].state));

/** Makes a step wait from when it is next reached until it is released. */
function pause(warehouse, step: "pack" | "mail") {
  let release = () => {};
  const reached = new Promise<void>((arrive) => {
    warehouse[step] = () => {
      arrive();
      return new Promise<void>((resolve) => {
        release = resolve;
      });
    };
  });
  return { reached, release: () => release() };
}

test("one dead letter is replayed from its event's page, and only after confirmation", async () => {
  await using shop = await openShop();
  const ids = await shop.fail("broken", "piano", "sofa");
  const link = (await shop.get(`?view=event&id=${ids[0]}`)).linkOf(">Replay<");
  expect((await shop.get(link)).text).toMatch(/Replay 1 delivery\?.*shop\.order_placed to shop\.ship Dead letter/);
  expect(await statesOf(shop, ids)).toEqual(["dead", "dead"]);

  expect((await shop.confirm(link)).text).toMatch(/Queued 1 delivery again\..*Payload/);
  shop.warehouse.broken.clear();
  await shop.outbox.drain();
  expect(await statesOf(shop, ids)).toEqual(["handled", "dead"]);
  expect(shop.logged).toMatchObject([{ message: "dashboard replay", fields: { eventIds: [ids[0]], count: 1 } }]);
  expect((await shop.confirm(link)).text).toContain(
    "Nothing was left to replay. Skipped 1 already resolved or queued. shop.order_placed to shop.ship Handled",
  );
  expect((await shop.get("?view=dead-letters&resolved=yes")).text).toMatch(/Replayed .*piano.*1 replay/);
});

test("the selected dead letters are discarded, and no others", async () => {
  await using shop = await openShop();
  const ids = await shop.fail("broken", "piano", "sofa", "desk");
  const picks = [ids[0], ids[2], ids[2], crypto.randomUUID()].map((id) => `${id}:shop.ship`);
  const link = confirmation("discard", [...picks, `${ids[1]}:shop.notify`]);
  expect((await shop.get(link)).text).toMatch(/cannot be undone.*no longer stored/);
  expect((await shop.confirm(link)).text).toContain("Discarded 2 deliveries. Skipped 2");
  expect(await statesOf(shop, ids)).toEqual(["discarded", "dead", "discarded"]);
  expect((await shop.get(`?view=event&id=${ids[0]}`)).text).toMatch(/Discarded .*503 for piano/);
});

test("Replay all reaches past the page, and stays within the handler and the kind", async () => {
  await using shop = await openShop();
  shop.warehouse.mail = () => Promise.reject(new Error("No mail today"));
  await shop.order("lamp");
  await shop.fail("soldOut", "chair");
  await shop.fail("broken", ...Array(26).fill("piano"));
  const list = await shop.get("?view=dead-letters&handler=shop.ship");
  expect(list.html.match(/name="pick"/g)).toHaveLength(25);
  const next = list.linkOf("Next page");
  expect((await shop.get(next)).html.match(/name="pick"/g)).toHaveLength(1);

  expect((await shop.get(list.linkOf("Replay all"))).text).toContain("Replay 26 dead letters?");
  const after = await shop.confirm(list.linkOf("Replay all"));
  expect(after.text).toMatch(/Dead letters 1 Rejections 1 .*Queued 26 deliveries again.*No dead letters match/);
  expect((await shop.get(next)).text).toContain("No more dead letters");
});

test("under a filter by aggregate, only its failures are listed and offered", async () => {
  await using shop = await openShop();
  shop.warehouse.broken.add("piano");
  const ids = [await shop.order("piano", "1"), await shop.order("piano", "2")];
  await shop.outbox.drain();
  const list = await shop.get((await shop.get("?view=events&aggregateId=2")).linkOf("dead-letters&amp;aggregateId"));
  expect([list.html.includes(ids[0]), list.html.includes(ids[1]), list.text.includes("Discard all")]).toEqual([
    false,
    true,
    false,
  ]);
  expect((await shop.confirm(list.linkOf(">Discard<"))).text).toContain("No dead letters match");
  expect(await statesOf(shop, ids)).toEqual(["dead", "discarded"]);
});

test.each([
  ["soldOut", "rejections", "Rejected again"],
  ["broken", "dead-letters", "Failed again"],
] as const)("a replay that is still %s says so wherever it shows", async (how, view, again) => {
  await using shop = await openShop();
  const [id] = await shop.fail(how, "chair");
  const question = await shop.get((await shop.get(`?view=${view}`)).linkOf(">Replay<"));
  const result = String((await shop.post(question.linkOf('method="post"'))).headers.get("location"));
  expect((await shop.get(result)).text).toContain("Queued 1 delivery again. No worker is running, so delivery waits.");
  await shop.outbox.drain();
  expect((await shop.get(result)).text).toContain(`Queued 1 delivery again. shop.order_placed to shop.ship ${again}`);
  expect((await shop.get(`?view=${view}`)).text).toContain(again);
  expect((await shop.get(`?view=event&id=${id}`)).text).toContain(`${again} 1 attempt after 1 replay`);
});

test("a confirmation that is sent twice acts once, and both get its answer", async () => {
  await using shop = await openShop();
  await shop.fail("soldOut", "chair");
  const replayAll = "?view=confirm&action=replay&of=rejections&all=yes";
  const link = (await shop.get(replayAll)).linkOf('method="post"');
  const answers = await Promise.all([shop.post(link), shop.post(link)]);
  await shop.outbox.drain();
  answers.push(await shop.post(link));
  for (const { headers } of answers)
    expect((await shop.get(String(headers.get("location")))).text).toContain("Queued 1 delivery again.");
  expect((await shop.outbox.rejections()).entries).toMatchObject([{ replays: 1 }]);
  expect(shop.logged).toHaveLength(1);

  await shop.confirm(replayAll);
  expect(shop.logged).toHaveLength(2);
  expect((await shop.get(replayAll)).html).toMatch(/Nothing is left to replay.*<button[^>]* disabled/s);
});

test("rejections are replayed and discarded", async () => {
  await using shop = await openShop();
  const ids = await shop.fail("soldOut", "chair", "stool", "bench");
  const list = await shop.get("?view=rejections");
  expect(list.text).toContain("No chair is left");
  await shop.confirm(list.linkOf(">Replay<"));
  expect((await shop.get(list.linkOf("Discard all"))).text).toContain("Discard 2 rejections?");
  await shop.confirm(list.linkOf("Discard all"));
  shop.warehouse.soldOut.clear();
  await shop.outbox.drain();
  expect(await statesOf(shop, ids)).toEqual(["handled", "discarded", "discarded"]);
});

test("a delivery that waits for a retry says when, and can be discarded", async () => {
  await using shop = await openShop({ maxRetries: 3 });
  const ids = await shop.fail("broken", "piano");
  expect((await shop.get("")).text).toContain("shop.ship Failing");
  const page = await shop.get(`?view=event&id=${ids[0]}`);
  expect(page.text).toMatch(/Retrying 1 attempt next due in (59 min|1 h)/);
  await shop.confirm(page.linkOf(">Discard<"));
  expect(await statesOf(shop, ids)).toEqual(["discarded"]);
});

test("a delivery in flight is not discarded, and the rest of the selection is", async () => {
  await using shop = await openShop();
  shop.warehouse.mail = () => Promise.reject(new Error("No mail today"));
  await shop.order("lamp");
  await shop.order("desk");
  await shop.outbox.drain();
  const ids = (await shop.outbox.deadLetters()).entries.map(({ event }) => event.id);
  const mail = pause(shop.warehouse, "mail");
  await shop.outbox.replay({ eventIds: [ids[0]] });
  const draining = shop.outbox.drain();
  await mail.reached;

  const picks = ids.map((id) => `${id}:shop.mail`);
  const { text } = await shop.confirm(confirmation("discard", picks));
  const running = await shop.get(`?view=event&id=${ids[0]}`);
  mail.release();
  await draining;
  expect(text).toContain("Discarded 1 delivery. Left 1 in flight");
  expect(running.text).toContain("shop.mail Running");
  expect(running.html).not.toContain("view=confirm");
  expect(await statesOf(shop, ids)).toEqual(["handled", "discarded"]);
});

test.runIf(available.postgres)("nor is one in flight inside a transaction", async () => {
  await using shop = await openShop();
  const ids = await shop.fail("broken", "piano");
  shop.warehouse.broken.clear();
  const pack = pause(shop.warehouse, "pack");
  await shop.outbox.replay({ all: true });
  const draining = shop.outbox.drain();
  await pack.reached;

  const { text } = await shop.confirm(confirmation("discard", [`${ids[0]}:shop.ship`]));
  pack.release();
  await draining;
  expect(text).toContain("Left 1 in flight");
  expect(await statesOf(shop, ids)).toEqual(["handled"]);
});

test("a selection that makes no sense changes nothing", async () => {
  await using shop = await openShop();
  const ids = await shop.fail("broken", "piano");
  const pick = `${ids[0]}:shop.ship`;
  for (const link of [
    "",
    confirmation("prune", [pick]),
    confirmation("discard", [pick], "events"),
    confirmation("discard", []),
    confirmation("discard", [pick, "1:shop.ship"]),
    confirmation("discard", [ids[0]]),
    `${confirmation("discard", [pick])}&all=yes`,
    confirmation("discard", [pick, ...Array.from({ length: 25 }, () => `${crypto.randomUUID()}:shop.ship`)]),
  ]) {
    expect((await shop.post(link)).text).toContain("400 invalid_selection");
  }
  expect((await shop.post(confirmation("discard", [`${ids[0]}:`]))).status).toBe(404);
  expect(await statesOf(shop, ids)).toEqual(["dead"]);
});
