import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileErrors } from "@vicander/tooling/compile-errors";
import openApiTypes, { astToString } from "openapi-typescript";
import { expect, test } from "vitest";
import { callEveryRoute } from "./generated/every-route.js";
import { emptyDatabase, startServer } from "./server.js";

const inGenerated = (name: string) => fileURLToPath(new URL(`generated/${name}`, import.meta.url));

test("a client generated from the OpenAPI document compiles, and calls every route", { timeout: 120_000 }, async () => {
  await using database = await emptyDatabase("PGlite");
  await using todo = await startServer(database.env);
  const document = await (await fetch(`${todo.address}/api/openapi.json`)).json();

  const texts = new Map([
    [
      inGenerated("schema.ts"),
      astToString(await openApiTypes(structuredClone(document), { defaultNonNullable: false })),
    ],
    [inGenerated("every-route.ts"), readFileSync(inGenerated("every-route.ts"), "utf8")],
  ]);
  expect(compileErrors(texts)).toEqual([]);
  expect(await callEveryRoute(todo.address)).toEqual({
    called: Object.keys(document.paths).sort(),
    titles: ["Oat milk"],
    names: ["Ann", "Bob"],
    refused: "validation_failed",
  });
});
