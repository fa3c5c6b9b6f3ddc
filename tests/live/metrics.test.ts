import { expect, it } from "vitest";
import { recordMetrics } from "../fixtures/metrics.js";
import { useStore } from "../fixtures/stores.js";
import { acme, boardApi, Counts, NewBoard, stored } from "./fixtures/board.js";

const store = useStore("memory", stored);

it("counts the watchers of each query, and those that are refused", async () => {
  const collect = recordMetrics();
  const pointsOf = async (name) => {
    const all = await collect();
    const { dataPoints } = all.find(({ descriptor }) => descriptor.name === name);
    return dataPoints.map(({ attributes, value }) => [attributes["vicander.use_case.name"], value]);
  };
  const { app } = await store.open([Counts]);
  const api = boardApi(app, { live: { maxWatchers: 2 } });
  const { id } = await app.run(NewBoard, {}, acme);
  const headers = { accept: "text/event-stream" };
  for (const name of ["notes", "notes", "count"])
    await api.fetch(new Request(`http://localhost/api/queries/${name}?boardId=${id}`, { headers }));

  expect(await pointsOf("vicander.live.watchers")).toEqual([["notes", 2]]);
  expect(await pointsOf("vicander.live.refusals")).toEqual([["count", 1]]);
  api.close();
  expect(await pointsOf("vicander.live.watchers")).toEqual([["notes", 0]]);
});
