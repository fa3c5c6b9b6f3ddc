import { command } from "@vicander/application";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";
import { Accounts, newAccount, Sql } from "../../packages/postgres/src/fixtures/bank.js";
import { bankOn, gate, proxyTo, serverDrivers, sharedDatabase } from "../../packages/postgres/src/fixtures/drivers.js";

const define = (name, uses, execute, more = {}) =>
  command(name, { description: name, input: {}, uses, execute, ...more });
const never = () => gate().opened;
const commands = [
  define("Open", { accounts: Accounts }, async (_, { accounts }) => void (await accounts.save(newAccount()))),
  define("Touch", { tx: Sql }, async (_, { tx }) => void (await tx.execute(sql`update accounts set owner = owner`))),
  define("Hang", { accounts: Accounts }, (_, { accounts }) => accounts.save(newAccount({ owner: "hung" })).then(never)),
  define("Sleep", { db: Sql }, (_, { db }) => db.execute(sql`select pg_sleep(50)`), { transaction: false }),
];

describe.runIf(available.postgres).each(serverDrivers)("a call from outside, on $name", (client) => {
  const database = sharedDatabase();

  async function serve(limits = {}) {
    const proxy = await proxyTo(database.url);
    const bank = bankOn(client, proxy.url, { max: 1 });
    await bank.save(newAccount());
    const api = httpApi(bank.app, { title: "Bank", version: "1", authenticate: "none", commands, ...limits });
    const handler = mcpServer(bank.app, { name: "bank", version: "1", commands, ...limits }).httpHandler({
      authenticate: "none",
    });
    onTestFinished(() => handler.close());
    const mcp = await connect(handler);
    async function post(name, more = {}) {
      const headers = { "content-type": "application/json", ...more };
      const response = await api.fetch(
        new Request(`http://localhost/commands/${name}`, { method: "POST", headers, body: "{}" }),
      );
      return [response.status, (await response.json())?.code, response.headers.get("retry-after")];
    }
    return { proxy, bank, post, tool: async (name) => (await mcp.call(name, {})).json };
  }

  it.each([{ maxWaiting: 0 }, { maxWaitMs: 20 }])("is refused past %o, while a script waits on", async (limits) => {
    const { bank, post, tool } = await serve(limits);
    const [held, done] = [gate(), gate()];
    const holder = bank.write(() => held.open() ?? done.opened);
    onTestFinished(() => done.open());
    await held.opened;
    const script = bank.save(newAccount());
    expect(await post("open")).toEqual([503, "overloaded", "1"]);
    expect(await tool("open")).toMatchObject({ code: "overloaded" });
    done.open();
    expect(await holder.then(() => script)).toMatchObject({ version: 1 });
    await expect.poll(() => post("open")).toEqual([200, undefined, null]);
  });

  it("ends by its deadline, and says whether anything may be stored", async () => {
    const { bank, post, tool } = await serve({ timeoutMs: 300 });
    expect(await post("hang")).toEqual([503, "call_timeout", "1"]);
    expect(await tool("hang")).toMatchObject({ code: "call_timeout" });
    expect(await post("sleep")).toEqual([500, "outcome_unknown", null]);
    // It gets the one connection, so the sleep has been ended.
    const signal = AbortSignal.timeout(20_000);
    expect(await bank.write(({ accounts }) => accounts.findBy("owner", "hung"), { signal })).toEqual([]);
  });

  it("answers truly after a cut COMMIT, or else advises a retry only under a key", async () => {
    const { proxy, post, tool } = await serve();
    const cut = async (call) => (await Promise.all([proxy.cutAfterCommit(), call()]))[1];
    expect(await cut(() => post("open"))).toEqual([200, undefined, null]);
    expect(await cut(() => post("touch"))).toEqual([500, "outcome_unknown", null]);
    expect(await cut(() => post("touch", { "idempotency-key": "k" }))).toEqual([503, "outcome_unknown", "1"]);
    expect(await cut(() => tool("touch"))).toMatchObject({
      code: "outcome_unknown",
      message: expect.stringContaining("only an idempotency key"),
    });
  });
});
