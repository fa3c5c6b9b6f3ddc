import { handler, port } from "@vicander/application";
import { OrderPlaced } from "./order.js";

export const Mailer = port("Mailer").of<{ send(text: string): unknown }>();

export const SendConfirmation = handler("shop.send_confirmation", {
  on: [OrderPlaced],
  mode: "retryable",
  // A mail cannot be rolled back, so there is no use in holding a transaction while it is sent.
  transaction: false,
  uses: { mailer: Mailer },
  async handle({ data }, { mailer }) {
    await mailer.send(`Thank you for ordering ${data.quantity} × ${data.product}.`);
  },
});
