import { afterAll, beforeAll, describe, vi } from "vitest";
import { backends } from "./fixtures/backends.js";
import { openShop, type Shop } from "./fixtures/shop.js";
import { concurrency } from "./suite/concurrency.js";
import { deliveryOptions } from "./suite/delivery-options.js";
import { deliveryPolicy } from "./suite/delivery-policy.js";
import { fieldTypes } from "./suite/field-types.js";
import { handlers } from "./suite/handlers.js";
import { idempotency } from "./suite/idempotency.js";
import { listing } from "./suite/listing.js";
import { loading } from "./suite/loading.js";
import { readModels } from "./suite/read-models.js";
import { saving } from "./suite/saving.js";
import { transactions } from "./suite/transactions.js";

// West of UTC and off the hour, while the connections are east of it.
beforeAll(() => void vi.stubEnv("TZ", "America/St_Johns"));
afterAll(() => void vi.unstubAllEnvs());

for (const backend of backends) {
  describe.runIf(backend.available)(`the store contract on ${backend.name}`, () => {
    let shop: Shop;
    beforeAll(async () => {
      shop = await openShop(backend);
    });
    afterAll(() => shop?.close());

    for (const [name, suite] of Object.entries({
      saving,
      loading,
      transactions,
      listing,
      handlers,
      deliveryOptions,
      deliveryPolicy,
      readModels,
      idempotency,
      fieldTypes,
    })) {
      describe(name, () => suite(() => shop));
    }
    if (backend.concurrent) describe("concurrency", () => concurrency(() => shop));
  });
}
