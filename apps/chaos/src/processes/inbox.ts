import { openWarehouse } from "../services/services.js";
import { obey, ownSetup, tell } from "./messages.js";

await using warehouse = openWarehouse(ownSetup());
warehouse.app.on("received", ({ outcome }) => outcome === "duplicate" && tell({ kind: "repeat" }));
await warehouse.app.start();
await obey(() => {});
