import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { aggregate, BusinessError, err, field, onEach, specification, valueObject } from "./index.js";

const SECRET = "4111-1111-1111";
class Card extends valueObject("Card", {
  number: field.string().sensitive(),
  pin: field.integer().sensitive().default(42),
}) {}

const quoting = specification({
  code: "declined",
  message: (wallet: Wallet) => `${wallet.cards[0].number} is declined`,
  test: (wallet: Wallet) => wallet.owner !== "Bad",
});
class Wallet extends aggregate("Wallet", {
  owner: field.string(),
  cards: field.list(Card),
  codes: field.map(field.string()).sensitive().default({}),
}) {
  override invariants() {
    return [quoting];
  }
}

const cards = [Card.create({ number: SECRET }).unwrap()];
const wallet = Wallet.create({ owner: "Ann", cards, codes: { "bank-login": "x" } }).unwrap();
const refuse = (error) => wallet.operation("pay", { apply: () => err(error) }).error;
const everything = (error) => inspect(error, { depth: null }) + JSON.stringify(error);

describe("a sensitive field", () => {
  it("is readable, and hidden from inspection of any kind", () => {
    expect(wallet.cards[0].number).toBe(SECRET);
    expect(inspect(cards[0])).toBe("Card { number: '[hidden]', pin: '[hidden]' }");
    expect(inspect([wallet], { depth: 0 })).toBe("[ [Wallet] ]");
    for (const options of [{}, { showHidden: true }, { customInspect: false }]) {
      expect(inspect(wallet, { depth: null, ...options })).not.toContain(SECRET);
    }
  });

  it.each([
    ["create", () => Wallet.create({ owner: "Bad", cards })],
    ["parse", () => Wallet.parse({ owner: "Bad", cards: [{ number: SECRET }] })],
    ["update", () => wallet.update({ owner: "Bad" })],
    [
      "a precondition",
      () =>
        wallet.operation("pay", {
          requires: [specification({ code: "declined", message: SECRET, details: { SECRET }, test: () => false })],
          apply: (it) => it,
        }),
    ],
  ])("is taken out of a rule's message in %s", (_, run) => {
    expect(run().error.violations).toMatchObject([{ code: "declined", message: "is not valid (declined)" }]);
    expect(everything(run().error)).not.toContain(SECRET);
  });

  it.each([
    ["message", new BusinessError("declined", `Card ${SECRET} is declined`)],
    ["details", new BusinessError("declined", "Declined", { details: { card: { number: SECRET } } })],
    ["cause", new BusinessError("declined", "Declined", { cause: new Error("x", { cause: new Error(SECRET) }) })],
    [
      "path",
      new BusinessError("declined", "Declined", {
        violations: [{ code: "declined", message: "Declined", path: ["cards", SECRET], details: {} }],
      }),
    ],
  ])("is taken out of the %s of an operation's own error", (_, error) => {
    expect(refuse(error)).toMatchObject({ code: "declined", entityId: wallet.id, operation: "pay" });
    expect(everything(refuse(error))).not.toContain(SECRET);
  });

  it("covers the keys of a map, and a short value only as a whole word", () => {
    const messages = ["No BANK-LOGIN", "The PIN is 42", "Error 1420"].map(
      (message) => refuse(new BusinessError("no", message)).message,
    );
    expect(messages).toEqual(["The operation was refused (no)", "The operation was refused (no)", "Error 1420"]);
  });

  it("is found among thousands, in thousands of messages", () => {
    const declined = specification({
      code: "declined",
      message: (card: Card) => `No ${card.number}`,
      test: () => false,
    });
    const many = Array.from({ length: 5000 }, (_, pin) => Card.create({ number: `4111-${pin}`, pin }).unwrap());
    const { error } = wallet
      .update({ cards: many })
      .unwrap()
      .operation("pay", { requires: [onEach("cards", declined)], apply: (it) => it });
    expect(error.violations.map(({ message }) => message)).toEqual(many.map(() => "is not valid (declined)"));
  });

  it("leaves the rest of an error alone", () => {
    const cause = new Error("timeout");
    expect(refuse(new BusinessError("no", "No", { cause })).cause).toBe(cause);
    expect(refuse(new BusinessError("no", "No", { details: { card: SECRET, tries: 3 } })).details).toEqual({
      card: "[hidden]",
      tries: 3,
    });
  });
});
