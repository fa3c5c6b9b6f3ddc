import { randomUUID } from "node:crypto";
import { aggregate, entity, type Fields, field, type VersionOptions, validate, valueObject } from "@vicander/model";
import { expect, it } from "vitest";
import { type Loose, type Node, onEachStore } from "./nodes.js";

function release(fields: Fields, options: VersionOptions = {}) {
  const Person: Loose = class extends entity("Person", { age: field.integer().default(0), ...fields }, options) {};
  const Team: Loose = class extends aggregate("Team", { people: field.list(Person) }) {};
  const team = (...people: object[]) =>
    Team.create({ people: people.map((it) => Person.create(it).unwrap()) }).unwrap();
  return { Person, Team, team };
}

const whole = { name: field.string() };
const parts = { first: field.string(), last: field.string() };
function split(stored: Loose) {
  [stored.first, stored.last] = stored.name.split(" ");
  stored.name = undefined;
  return stored;
}
const join = ({ first, last, ...rest }: Loose) => ({ ...rest, name: `${first} ${last}` });

const first = release(whole);
const prepared = release(whole, { downcast: { 2: join } });
const second = release(parts, { version: 2, upcast: { 1: split } });

const people = (node: Node, id: string) => node(async (teams) => (await teams.get(id)).people);
const change = (node: Node, id: string, patch: object) =>
  node(async (teams) => {
    const team = await teams.get(id);
    const [head, ...rest] = team.people;
    await teams.save(team.update({ people: [head.update(patch).unwrap(), ...rest] }).unwrap());
  });

onEachStore(first.Team, ({ node }) => {
  const stored = async (code: typeof first, ...members: object[]) =>
    (await node(code.Team)((teams) => teams.save(code.team(...members)))).id;

  it("upcasts on loading, and leaves what it does not change for older nodes to read", async () => {
    const id = await stored(first, { name: "Ada King" });
    expect(await people(node(second.Team), id)).toMatchObject([{ first: "Ada", last: "King" }]);
    await node(second.Team)(async (teams) => teams.save(await teams.get(id)));
    expect(await people(node(first.Team), id)).toMatchObject([{ name: "Ada King" }]);
  });

  it("refuses a later version, unless it has a downcaster, with which both releases can write", async () => {
    const id = await stored(first, { name: "Ada King" }, { name: "Alan Turing" });
    await change(node(second.Team), id, { last: "Lovelace" });
    await expect(people(node(first.Team), id)).rejects.toMatchObject({
      code: "invalid_stored_row",
      message: expect.stringContaining("stored at version 2 by newer code"),
    });
    await change(node(prepared.Team), id, { age: 36 });
    expect(await people(node(first.Team), id)).toMatchObject([{ name: "Ada Lovelace" }, { name: "Alan Turing" }]);
    expect(await people(node(second.Team), id)).toMatchObject([{ last: "Lovelace", age: 36 }, { last: "Turing" }]);
  });

  it("stores the version of a new model, and shows it to no one", async () => {
    const id = await stored(second, { first: "Ada", last: "King" });
    const team = await node(second.Team)((teams) => teams.get(id));
    expect(team.people).toMatchObject([{ first: "Ada" }]);
    expect(JSON.stringify(team)).not.toContain("$version");
    expect(validate(team).ok).toBe(true);
  });

  it("names an upcaster that throws, without its message", async () => {
    const id = await stored(first, { name: "secret" });
    const broken = release(parts, { version: 2, upcast: { 1: ({ name }) => JSON.parse(String(name)) } });
    const error = await people(node(broken.Team), id).catch((thrown) => thrown);
    expect(error.message).toContain("made upcast[1] throw SyntaxError");
    expect(error.message).not.toContain("secret");
  });

  it("keeps a renamed member under the key it was stored with, so that neither release reads a stale one", async () => {
    const renamed = node(release({ title: field.string().renamedFrom("name") }).Team);
    const id = await stored(first, { name: "one" });
    await change(renamed, id, { title: "two" });
    expect(await people(node(first.Team), id)).toMatchObject([{ name: "two" }]);
    await change(node(first.Team), id, { name: "three" });
    expect(await people(renamed, id)).toMatchObject([{ title: "three" }]);
  });

  it("stores what a function default gave at the next save, and leaves a constant default out", async () => {
    const withDefaults = (rank: number) =>
      node(release({ ...whole, token: field.uuid().default(randomUUID), rank: field.integer().default(rank) }).Team);
    const id = await stored(first, { name: "Ada" });
    const saved = await withDefaults(1)(async (teams) => teams.save(await teams.get(id)));
    expect(await people(withDefaults(2), id)).toMatchObject([{ token: saved.people[0].token, rank: 2 }]);
  });
});

it.each([
  [{ version: 2 }, "needs upcast[1]"],
  [{ upcast: { 1: split } }, "Raise its version"],
  [{ downcast: { 3: join } }, "numbered from 2 up"],
  [{ version: 0 }, "version"],
])("refuses the options %j", (options, message) => {
  expect(() => valueObject("Name", parts, options)).toThrow(message);
});

it("takes no version for an aggregate, whose columns change by migration", () => {
  expect(() => aggregate("Team", {}, { version: 1 } as Loose)).toThrow("version");
});
