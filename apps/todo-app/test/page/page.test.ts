import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { button, field, holdBack, isFocused, problemAt, submit, useBrowser } from "./browsing.js";

describe.runIf(available.chromium)("the todo page", { timeout: 120_000 }, () => {
  const newWorkspace = useBrowser();

  describe("does ordinary jobs:", () => {
    test("signing up gives a first list, whose item earns an achievement and can be reopened and deleted", async () => {
      const tab = await newWorkspace().open();
      await field(tab, "Name").fill("Ann");
      await submit(field(tab, "Email"), "ann@example.com");
      const list = tab.getByRole("region", { name: "Getting started" });
      await list.getByRole("checkbox").check();
      await list.getByText("1 of 1 done").waitFor();
      expect(await tab.locator(".earned b").textContent()).toBe("Newbie");

      await tab.reload();
      await list.getByRole("checkbox").uncheck();
      await list.getByText("0 of 1 done").waitFor();
      await list.getByRole("button", { name: /^Delete/ }).click();
      await list.getByText("0 of 0 done").waitFor();
      await tab.getByRole("link", { name: "Dashboard" }).click();
      await tab.getByText("todo.award_achievements").first().waitFor();
    });

    // At any moment, one of the two has another date than UTC.
    test.each(["Etc/GMT+12", "Pacific/Kiritimati"])(
      "a due date is set, changed and cleared by the day in %s",
      async (timezoneId) => {
        const { open, userWith } = newWorkspace();
        const ann = await userWith("Ann");
        const tab = await open(ann.id, { timezoneId });
        const day = (days: number) =>
          new Date(Date.now() + days * 86_400_000).toLocaleDateString("sv-SE", { timeZone: timezoneId });
        await tab.getByText("Tags, due date and priority").click();
        await field(tab, "Due").fill(day(-1));
        await submit(field(tab, "New item"), "Pay rent");
        expect(await problemAt(field(tab, "Due"))).toBe("A due date cannot be in the past");
        await submit(field(tab, "Due"), day(0));
        await expect.poll(ann.items).toMatchObject([{ dueDate: day(0) }]);

        for (const [typed, dueDate] of [
          ["2999-01-01", "2999-01-01"],
          ["", null],
        ]) {
          await button(tab, "Edit Pay rent").click();
          await submit(field(tab, "Due date"), typed);
          await expect.poll(() => tab.locator(".labels").textContent()).toBe(dueDate ? "due 1 Jan 2999" : "");
          expect(await ann.items()).toMatchObject([{ dueDate }]);
        }
      },
    );

    test("a reminder is set in the user's own time, and arrives", async () => {
      const { api, open, userWith } = newWorkspace();
      const ann = await userWith("Ann", "Call home");
      const tab = await open(ann.id, { timezoneId: "Asia/Tokyo" });
      await button(tab, "Edit Call home").click();
      await submit(field(tab, "Reminder"), "2020-01-01T09:00");
      await tab.getByRole("region", { name: "Notifications" }).getByText("Call home").waitFor();
      expect((await api.query("search_lists")).entries[0].items[0].remindAt).toBe("2020-01-01T00:00:00.000000Z");
    });

    test("a list is shared by invitation, and leaves with its owner's account", async () => {
      const { open, userWith } = newWorkspace();
      const [ann, bob] = [await userWith("Ann", "Milk"), await userWith("Bob")];
      const [anns, bobs] = [await open(ann.id), await open(bob.id)];
      await anns.getByText("Share · 0 of 5").click();
      await submit(field(anns, "Email to invite"), bob.email);
      await button(bobs, "Decline").click();
      await anns.getByText("declined").waitFor();
      await submit(field(anns, "Email to invite"), bob.email);
      await button(bobs, "Accept").click();
      await bobs.getByLabel("Complete Milk").check();
      await anns.getByText("1 of 1 done").waitFor();
      expect(await anns.locator(".people li").allTextContents()).toEqual([`${ann.email} owner`, `${bob.email} member`]);

      await anns.getByText("Delete account").click();
      await button(anns, "Delete for good").click();
      await button(anns, "Sign up").waitFor();
      await bobs.getByText("Shared by Ann").waitFor({ state: "detached" });
    });

    test("another workspace, under any name, has other users", async () => {
      const { open, userWith, workspace } = newWorkspace();
      await userWith("Ann");
      const tab = await open();
      await tab.getByText("ann@example.com").waitFor();
      await submit(field(tab, "Workspace"), "東京 office");
      await tab.getByText("Nobody has signed up yet").waitFor();
      await submit(field(tab, "Workspace"), ` ${workspace} `);
      expect(await tab.locator(".users li").textContent()).toBe("Ann ann@example.com");
    });

    test("any of over 100 users or lists is found, and namesakes are told apart", async () => {
      const { api, open } = newWorkspace();
      const numbers = Array.from({ length: 105 }, (_, n) => n);
      const users = await Promise.all(
        numbers.map((n) => api.command("register_user", { name: "Sam", email: `sam${n}@example.com` })),
      );
      await api.command("create_list", { ownerId: users[104].id, name: "Oldest" });
      await Promise.all(numbers.map((n) => api.command("create_list", { ownerId: users[104].id, name: `List ${n}` })));
      const tab = await open();
      await tab.getByText("There are more").waitFor();
      await field(tab, "Search users").fill("sam104@");
      await button(tab, "Sam sam104@example.com").click();
      for (let page = 1; page < 11; page++) {
        await tab.getByText(`Page ${page} of 11`).waitFor();
        await button(tab, "Older").click();
      }
      await tab.getByRole("region", { name: "Oldest" }).waitFor();
      await field(tab, "Search lists").fill("list 57");
      await expect.poll(() => tab.locator(".list h2").allTextContents()).toEqual(["List 57"]);
    });

    test("a broken rule is told in plain words, at its field", async () => {
      const { open, userWith } = newWorkspace();
      await userWith("Ann", ..."123456789");
      const tab = await open();
      const refusalOf = async (label: string, text: string) => {
        const answered = tab.waitForResponse("**/api/commands/*");
        await submit(field(tab, label), text);
        await answered;
        return problemAt(field(tab, label));
      };
      expect(await refusalOf("Name", "x".repeat(201))).toBe("A name has at most 200 characters");
      await field(tab, "Name").fill("Twin");
      expect(await refusalOf("Email", "twin")).toBe("That is not an email address");
      expect(await refusalOf("Email", "Ann@example.com")).toBe("That email address is already registered");

      await button(tab, "Ann ann@example.com").click();
      expect(await refusalOf("List name", " ")).toBe("A name cannot be blank");
      expect(await refusalOf("New item", "\u200b")).toBe("A title cannot be blank");
      await field(tab, "New item").fill("Tenth");
      await tab.getByText("Tags, due date and priority").click();
      expect(await refusalOf("Tags", "Work, work")).toBe("Each tag can be used once");
      await submit(field(tab, "Tags"), "Work, home,");
      await tab.getByText("0 of 10 done").waitFor();
      expect(await refusalOf("New item", "Eleventh")).toBe("A list holds at most 10 open items. Complete one first");
      await tab.getByText("Share ·").click();
      expect(await refusalOf("Email to invite", "ann@example.com")).toMatch(/^That person is already on this list/);
    });

    test("the keyboard keeps its place, and Escape cancels", async () => {
      const { open, userWith } = newWorkspace();
      const ann = await userWith("Ann");
      const tab = await open(ann.id);
      await submit(field(tab, "New item"), "Milk");
      await expect.poll(() => field(tab, "New item").inputValue()).toBe("");
      expect(await isFocused(field(tab, "New item"))).toBe(true);

      await button(tab, "Edit Milk").press("Enter");
      await expect.poll(() => isFocused(field(tab, "Title"))).toBe(true);
      await tab.keyboard.type("never saved");
      await tab.keyboard.press("Escape");
      expect(await isFocused(button(tab, "Edit Milk"))).toBe(true);
      await field(tab, "Title").waitFor({ state: "detached" });

      await tab.keyboard.press("Enter");
      await submit(field(tab, "Title"), "Oat milk");
      await expect.poll(() => isFocused(button(tab, "Edit Oat milk"))).toBe(true);
      await tab.keyboard.press("Tab");
      await tab.keyboard.press("Enter");
      await tab.getByText("0 of 0 done").waitFor();
      expect(await isFocused(tab.getByRole("region", { name: "Ann's home" }))).toBe(true);
    });

    test("long, right-to-left and marked-up text stays text, and fits a narrow screen", async () => {
      const { api, open, userWith } = newWorkspace();
      const ann = await userWith("W".repeat(60), "W".repeat(100), "לקנות חלב!", "<img src=x> <b>bold</b>");
      await api.command("create_list", { ownerId: ann.id, name: "W".repeat(200) });
      const tab = await open(undefined, { viewport: { width: 320, height: 640 } });
      const overflow = () => tab.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      await tab.getByText(ann.email).waitFor();
      expect(await overflow()).toBe(0);
      await tab.getByText(ann.email).click();
      await button(tab, `Edit ${"W".repeat(100)}`).click();
      await tab.getByText("Share ·").last().click();
      await tab.getByText("<img src=x> <b>bold</b>").waitFor();
      expect(await tab.getByText("לקנות חלב!").evaluate((node) => getComputedStyle(node).direction)).toBe("rtl");
      expect(await overflow()).toBe(0);
    });
  });

  describe("bears trouble:", () => {
    test("two tabs follow each other, and a change that one has not seen is not overwritten", async () => {
      const { open, userWith } = newWorkspace();
      const ann = await userWith("Ann", "Milk");
      const tabs = [await open(ann.id), await open(ann.id)];
      const [first, second] = tabs;
      for (const tab of tabs) await button(tab, "Edit Milk").click();
      await field(second, "Title").fill("Soy milk");
      await field(first, "Due date").fill("2999-01-01");
      await submit(field(first, "Title"), "Oat milk");
      await second.getByText("Oat milk").waitFor();

      await button(second, "Save").click();
      expect(await problemAt(field(second, "Title"))).toMatch(/^Someone else has just changed this item/);
      expect(await ann.items()).toMatchObject([{ title: "Oat milk" }]);
      await button(second, "Save").click();
      await first.getByText("Soy milk").waitFor();
      expect(await ann.items()).toMatchObject([{ title: "Soy milk", dueDate: "2999-01-01" }]);
    });

    test("a user's lists never show under another's name, however late an answer is", async () => {
      const { open, userWith } = newWorkspace();
      const [ann, bob] = [await userWith("Ann"), await userWith("Bob")];
      const tab = await open(ann.id);
      const lists = () => tab.locator(".list h2").allTextContents();
      const switchTo = async ({ email }) => {
        await button(tab, "Switch user").click();
        await tab.getByText(email).click();
        await tab.getByText("Loading…").waitFor();
      };
      await expect.poll(lists).toEqual(["Ann's home"]);
      const release = await holdBack(tab, "queries/overview");
      for (const user of [bob, ann, bob]) {
        await switchTo(user);
        expect(await lists()).toEqual([]);
      }
      release();
      await tab.getByText(bob.email).first().waitFor();
      expect(await lists()).toEqual(["Bob's home"]);
    });

    test("what is typed while a save is under way is kept", async () => {
      const { open, userWith } = newWorkspace();
      const ann = await userWith("Ann");
      const tab = await open(ann.id);
      const releaseAdding = await holdBack(tab, "commands/add_item");
      await submit(field(tab, "New item"), "Milk");
      await tab.keyboard.press("Enter");
      await tab.keyboard.type("Eggs");
      releaseAdding();
      await button(tab, "Edit Milk").click();

      const releaseEditing = await holdBack(tab, "commands/edit_item");
      await submit(field(tab, "Title"), "Oat");
      await field(tab, "Title").fill("Oat milk");
      const answered = tab.waitForResponse("**/edit_item");
      releaseEditing();
      await (await answered).finished();
      await button(tab, "Edit Oat").waitFor();
      await button(tab, "Save").click();
      await expect.poll(ann.items).toMatchObject([{ title: "Oat milk" }]);
      expect(await field(tab, "New item").inputValue()).toBe("Eggs");
    });

    test("trying again after a lost answer adds one item, and adding it on purpose another", async () => {
      const { open, userWith } = newWorkspace();
      const ann = await userWith("Ann");
      const tab = await open(ann.id);
      await tab.route("**/add_item", (request) => request.fetch().then(() => request.abort()));
      await submit(field(tab, "New item"), "Milk");
      expect(await problemAt(field(tab, "New item"))).toMatch(/^The server did not confirm that/);
      await tab.unroute("**/add_item");
      await button(tab, "Add").click();
      await expect.poll(() => field(tab, "New item").inputValue()).toBe("");
      expect(await ann.items()).toHaveLength(1);
      await submit(field(tab, "New item"), "Milk");
      await expect.poll(ann.items).toHaveLength(2);
    });

    test("after giving a lost answer up, the same text is a new item", async () => {
      const { open, userWith } = newWorkspace();
      const ann = await userWith("Ann");
      const tab = await open(ann.id);
      await tab.route("**/add_item", (request) => request.fetch().then(() => request.abort()));
      await submit(field(tab, "New item"), "Milk");
      await problemAt(field(tab, "New item"));
      await tab.unroute("**/add_item");
      await tab.keyboard.press("Escape");
      await submit(field(tab, "New item"), "Milk");
      await expect.poll(ann.items).toHaveLength(2);
    });

    test("a slip loses nothing: a double click, Backspace after a refusal, or Escape among the options", async () => {
      const { open, userWith } = newWorkspace();
      const ann = await userWith("Ann", "Milk", "Eggs");
      const tab = await open(ann.id);
      await button(tab, "Delete Milk").click();
      await tab.getByText("0 of 1 done").waitFor();
      await tab.mouse.down({ clickCount: 2 });
      await tab.mouse.up({ clickCount: 2 });

      await submit(field(tab, "New item"), "x".repeat(101));
      await problemAt(field(tab, "New item"));
      await tab.keyboard.press("Backspace");
      await tab.getByText("Tags, due date and priority").click();
      await field(tab, "Tags").press("Escape");
      await button(tab, "Add").click();
      await expect.poll(ann.items).toMatchObject([{ title: "Eggs" }, { title: "x".repeat(100) }]);
    });

    test("a tick that is not saved is taken back", async () => {
      const { open, userWith } = newWorkspace();
      const tab = await open((await userWith("Ann", "Milk")).id);
      await tab.route("**/complete_item", (request) => request.abort());
      await tab.getByLabel("Complete Milk").check();
      await tab.getByRole("alert").waitFor();
      await expect.poll(() => tab.getByLabel("Complete Milk").isChecked()).toBe(false);
    });

    test.each([
      ["fails", (request) => request.abort()],
      ["hangs", () => {}],
    ])("a first load that %s is reported, and recovers by itself", async (_, answer) => {
      const { newTab, userWith } = newWorkspace();
      const tab = await newTab((await userWith("Ann", "Milk")).id);
      let isDown = true;
      await tab.route("**/api/**", (request) => (isDown ? answer(request) : request.continue()));
      await tab.goto("/");
      expect(await tab.getByRole("alert").textContent()).toMatch(/^The server cannot be reached/);
      isDown = false;
      await tab.getByText("Milk").waitFor();
      expect(await tab.getByRole("alert").count()).toBe(0);
    });

    test("trouble is in view wherever the page is scrolled to", async () => {
      const { open, userWith } = newWorkspace();
      const tab = await open((await userWith("Ann", ..."0123456789")).id, { viewport: { width: 320, height: 400 } });
      const isInView = async (text: string) => {
        const { y, height } = await tab.getByText(text).boundingBox();
        return y >= 0 && y + height <= 400;
      };
      const scrollToEnd = () => tab.evaluate(() => scrollTo(0, document.body.scrollHeight));
      const release = await holdBack(tab, "commands/create_list");
      await submit(field(tab, "List name"), " ");
      await scrollToEnd();
      release();
      await expect.poll(() => isInView("A name cannot be blank")).toBe(true);

      await tab.route("**/overview", (request) => request.abort());
      await field(tab, "Search lists").fill("home");
      await scrollToEnd();
      expect(await isInView("The server cannot be reached")).toBe(true);
    });
  });
});
