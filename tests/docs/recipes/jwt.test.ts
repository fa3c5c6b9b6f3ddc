import { command } from "@vicander/application";
import { Events, event } from "@vicander/model";
import { available } from "@vicander/tooling/test";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../../packages/mcp/src/fixtures/mcp-clients.js";
import { loadRecipe, openApp, serve } from "./fixtures/recipe.js";

const { keysAt, servers } = (await loadRecipe("jwt")).page;

const [current, previous, foreign] = await Promise.all([1, 2, 3].map(() => generateKeyPair("RS256")));
const curve = await generateKeyPair("ES256");
const published = await Promise.all(
  Object.entries({ current, previous, curve }).map(async ([kid, pair]) => ({
    ...(await exportJWK(pair.publicKey)),
    kid,
  })),
);

const [issuer, audience] = ["https://id.example.com", "shop"];
const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;
const admin = { iss: issuer, aud: audience, sub: "ann", org: "acme", role: "admin", exp: inSeconds(3600) };
const sign = (claims = {}, header = {}, key = current.privateKey) =>
  new SignJWT({ ...admin, ...claims }).setProtectedHeader({ alg: "RS256", kid: "current", ...header }).sign(key);

const REFUSED = {
  missing: "",
  malformed: "not.a.token",
  expired: await sign({ exp: inSeconds(-1) }),
  "with no expiry": await sign({ exp: undefined }),
  unsigned: new UnsecuredJWT(admin).encode(),
  "signed with another key": await sign({}, {}, foreign.privateKey),
  "naming an unknown key": await sign({}, { kid: "foreign" }, foreign.privateKey),
  "naming no key": await sign({}, { kid: undefined }, foreign.privateKey),
  "of another algorithm": await sign({}, { alg: "ES256", kid: "curve" }, curve.privateKey),
  "of another issuer": await sign({ iss: "https://other.example.com" }),
  "for another audience": await sign({ aud: "warehouse" }),
  "with no subject": await sign({ sub: undefined }),
  "with no tenant": await sign({ org: undefined }),
  "with an empty tenant": await sign({ org: "" }),
  "with an unknown role": await sign({ role: "owner" }),
};

async function openShop() {
  const provider = { status: 200 };
  const url = await serve((_, response) =>
    response.writeHead(provider.status).end(JSON.stringify({ keys: published })),
  );
  const shop = await openApp({ tables: [] });
  const { api, mcp, dashboard } = servers(shop.app, shop.outbox, { issuer, audience, keys: keysAt(url) }, []);
  onTestFinished(() => mcp.close());
  // The dashboard logs to standard error, and the other two through the app.
  const standardError = vi.spyOn(console, "error").mockImplementation((line) => void shop.logs.push(line));
  onTestFinished(() => standardError.mockRestore());

  const bearer = (token: string) => (token ? { authorization: `Bearer ${token}` } : {});
  const get = (token: string) => api.fetch(new Request("http://localhost/queries/billing", { headers: bearer(token) }));
  const ping = (token: string) =>
    mcp.fetch(
      new Request("http://localhost/mcp", {
        method: "POST",
        headers: {
          ...bearer(token),
          "content-type": "application/json",
          accept: "application/json, text/event-stream",
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
      }),
    );
  const visit = (token: string) =>
    dashboard.fetch(
      new Request("http://localhost/?view=events", { headers: { cookie: `theme=dark; token=${token}` } }),
    );
  const callTool = async (token: string) =>
    (await (await connect(mcp, { headers: bearer(token) })).call("billing", {})).json;
  const statuses = (token: string) => Promise.all([get, ping, visit].map(async (send) => (await send(token)).status));
  return { ...shop, provider, get, visit, callTool, statuses };
}

describe.runIf(available.postgres)("authentication with JWTs", () => {
  test("a token gives its actor, tenant and role to HTTP and MCP", async () => {
    const { get, callTool } = await openShop();
    const token = await sign({ sub: "zoe", org: "zenith" }, { kid: "previous" }, previous.privateKey);
    expect(await (await get(token)).json()).toEqual({ tenant: "zenith", manager: "zoe" });
    expect(await callTool(token)).toEqual({ tenant: "zenith", manager: "zoe" });
  });

  test("a member is known, and may use neither the admins' query nor the dashboard", async () => {
    const { statuses, callTool } = await openShop();
    const token = await sign({ role: "member" });
    expect(await statuses(token)).toEqual([403, 200, 403]);
    expect(await callTool(token)).toMatchObject({ code: "forbidden" });
  });

  test("an admin's dashboard has the events of that tenant only", async () => {
    const { app, visit } = await openShop();
    const Noted = event("shop.noted");
    const Note = command("Note", {
      description: "Publish an event",
      input: {},
      uses: { events: Events },
      execute: (_, { events }, { context }) =>
        events.publish(Noted.create({}, { aggregateType: "Note", aggregateId: `of-${context.tenant}` })),
    });
    for (const tenant of ["acme", "zenith"]) await app.run(Note, {}, { context: { tenant } });

    const html = await (await visit(await sign())).text();
    expect(html).toContain("of-acme");
    expect(html).not.toContain("of-zenith");
  });

  test("every bad token is refused at each way in, and is not logged", async () => {
    const { statuses, logs } = await openShop();
    expect(await statuses(await sign())).toEqual([200, 200, 200]);
    for (const [kind, token] of Object.entries(REFUSED)) {
      expect(await statuses(token), kind).toEqual([401, 401, 403]);
      if (token) expect(JSON.stringify(logs), kind).not.toContain(token);
    }
    expect(JSON.stringify(logs)).toContain("JWTExpired");
  });

  test("keys that cannot be read are no verdict on a token", async () => {
    const { provider, statuses } = await openShop();
    const token = await sign();
    provider.status = 503;
    expect(await statuses(token)).toEqual([503, 503, 503]);
    provider.status = 200;
    expect(await statuses(token)).toEqual([200, 200, 200]);
  });
});
