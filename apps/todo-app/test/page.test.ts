import { available, launchChromium } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { DATABASES, emptyDatabase, startServer } from "./server.js";

describe.runIf(available.chromium)("the todo page", { timeout: 120_000 }, () => {
  test("a user registers, works through a list, sees broken rules, and earns an achievement", async () => {
    await using database = await emptyDatabase(DATABASES[0]);
    await using todo = await startServer(database.env);
    await using browser = await launchChromium();
    const page = await browser.newPage();
    const scriptErrors: Error[] = [];
    page.on("pageerror", (error) => scriptErrors.push(error));
    const submit = async (field, text: string) => {
      await field.fill(text);
      await field.press("Enter");
    };
    const beside = (field) => field.locator("..").getByRole("alert").textContent();
    await page.goto(todo.address);

    const email = page.locator("[name=email]");
    await page.getByLabel("Name", { exact: true }).fill("Tester");
    await submit(email, "not an address");
    expect(await beside(email)).toBe("That is not an email address");
    await submit(email, "tester@example.com");

    const name = "<b>Home</b>";
    await submit(page.getByLabel("List name"), name);
    const list = page.getByRole("region", { name });
    expect(await list.getByRole("heading").textContent()).toBe(name);

    await list.getByLabel("Tags").fill("shop, shop");
    await submit(list.getByLabel("New item"), "Buy milk");
    expect(await beside(list.getByLabel("Tags"))).toBe("Each tag can be used once");
    await submit(list.getByLabel("Tags"), "shop");

    await submit(list.getByLabel("Title"), " ");
    expect(await beside(list.getByLabel("Title"))).toBe("A title cannot be blank");
    await submit(list.getByLabel("Title"), "Buy oat milk");
    await list.getByLabel("Complete Buy oat milk").waitFor();

    // Leaving the field renames the item, and the same click completes it.
    await list.getByLabel("Title").fill("Buy soy milk");
    await list.getByRole("checkbox").click();
    await list.getByText("1 of 1 done").waitFor();
    expect(await page.locator(".earned b").textContent()).toBe("Newbie");

    await page.getByText("Register a user", { exact: true }).click();
    await page.getByLabel("Name", { exact: true }).fill("Second");
    await submit(email, "second@example.com");
    await page.getByText("0 completed so far").waitFor();
    expect(await page.locator(".list, .earned").count()).toBe(0);
    await page.getByLabel("Working as").selectOption({ label: "Tester" });
    await list.waitFor();

    await page.reload();
    expect(await list.getByLabel("Complete Buy soy milk").isChecked()).toBe(true);
    await page.getByRole("link", { name: "Dashboard" }).click();
    await page.getByText("todo.award_achievements").first().waitFor();
    expect(scriptErrors).toEqual([]);
  });
});
