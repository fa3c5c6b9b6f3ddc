// A form's logic, with neither Node's modules nor its types. It writes what it finds into the page.
import { aggregate, entity, event, field, on, pendingEvents, schemaOf, valueObject } from "@vicander/model";
import { specification, where } from "@vicander/specification";

const notBlank = specification({ code: "blank", message: "is blank", test: (text: string) => text !== "" });
const unsent = where<Order>({ sent: false }).otherwise("sent", "It is sent");
const Sent = event("shop.sent", { total: field.money() });

class Address extends valueObject("Address", { city: field.string() }) {
  override invariants() {
    return [on("city", notBlank)];
  }
}
class Line extends entity("Line", { price: field.money(), photo: field.binary(), due: field.instant() }) {}

export class Order extends aggregate("Order", {
  address: field.one(Address),
  line: field.one(Line),
  sent: field.boolean().default(false),
}) {
  send() {
    const total = this.line.price.add(this.line.price).unwrap();
    return this.operation("send", { requires: [unsent], apply: (it) => it.set({ sent: true }).emit(Sent, { total }) });
  }
}

const line = { price: { amount: "9.95", currency: "EUR" }, photo: "AQI=", due: "2030-01-01T01:00:00+01:00" };
const sent = Order.parse({ address: { city: "Cork" }, line })
  .unwrap()
  .send()
  .unwrap();
const form = await schemaOf(Order)["~standard"].validate({ address: { city: "" }, line });

document.body.textContent = JSON.stringify({
  line: sent.line,
  events: pendingEvents(sent),
  again: sent.send().error?.violations,
  issues: form.issues,
});
