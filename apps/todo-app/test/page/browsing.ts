import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { launchChromium } from "@vicander/tooling/test";
import { build } from "tsup";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { page as pageBuild } from "../../tsup.page.config.js";
import { clientOf, DATABASES, emptyDatabase, startServer } from "../server.js";

const inApp = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** One server and one browser for the file. Each test gets a workspace of its own. */
export function useBrowser() {
  let database: Awaited<ReturnType<typeof emptyDatabase>>;
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Awaited<ReturnType<typeof launchChromium>>;

  beforeAll(async () => {
    const paths = {
      entry: { todo: inApp("page/main.tsx") },
      outDir: inApp("public"),
      tsconfig: inApp("page/tsconfig.json"),
    };
    await build({ ...pageBuild, ...paths, outExtension: () => ({ js: ".js" }), config: false, silent: true });
    database = await emptyDatabase(DATABASES[0]);
    [server, browser] = await Promise.all([startServer(database.env), launchChromium()]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.[Symbol.asyncDispose]();
    await database?.[Symbol.asyncDispose]();
  });

  return () => {
    const workspace = randomUUID();
    const api = clientOf(server.address, { "x-workspace": workspace });

    /** A tab that has yet to load the page. */
    async function newTab(userId?: string, options = {}) {
      const context = await browser.newContext({ baseURL: server.address, locale: "en-GB", ...options });
      const remember = (session: string) => localStorage.getItem("session") ?? localStorage.setItem("session", session);
      await context.addInitScript(remember, JSON.stringify({ workspace, userId }));
      const tab = await context.newPage();
      const scriptErrors: Error[] = [];
      tab.on("pageerror", (error) => scriptErrors.push(error));
      onTestFinished(async () => {
        await context.close();
        expect(scriptErrors).toEqual([]);
      });
      return tab;
    }

    async function open(userId?: string, options = {}) {
      const tab = await newTab(userId, options);
      await tab.goto("/");
      return tab;
    }

    /** A user whose one list has these items. */
    async function userWith(name: string, ...titles: string[]) {
      const { id, email } = await api.command("register_user", { name, email: `${name.toLowerCase()}@example.com` });
      const { id: listId } = await api.command("create_list", { ownerId: id, name: `${name}'s home` });
      for (const title of titles) await api.command("add_item", { listId, title });
      return { id, email, listId, items: async () => (await api.query("open_items", { listId })).items };
    }

    return { api, workspace, newTab, open, userWith };
  };
}

export const button = (within, name: string) => within.getByRole("button", { name, exact: true });
export const field = (within, label: string) => within.getByLabel(label, { exact: true });
export const problemAt = (input) => input.locator("..").getByRole("alert").textContent();
export const isFocused = (element) => element.evaluate((node) => node === document.activeElement);

export async function submit(input, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

/** Holds the requests to a route back until they are released. */
export async function holdBack(tab, route: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await tab.route(`**/api/${route}`, (request) => released.then(() => request.continue()).catch(() => {}));
  return () => release();
}
