import { openShop } from "../services/services.js";
import { obey, ownSetup } from "./messages.js";

await using shop = openShop(ownSetup());
await shop.app.start();
await obey(() => {});
