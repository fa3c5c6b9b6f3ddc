import { field, on, specification, valueObject } from "@vicander/model";
import { fitsIn, isBlank, tidy } from "../text-rules.js";

const notBlank = specification({
  code: "title_blank",
  message: "A title cannot be blank",
  test: (title: string) => !isBlank(title),
});

const shortEnough = specification({
  code: "title_too_long",
  message: "A title has at most 100 characters",
  // One character may carry any number of accents.
  test: (title: string) => title.length <= 5000 && fitsIn(100, title),
});

export class Title extends valueObject("Title", { value: field.string() }) {
  static of(text: string) {
    return Title.create({ value: tidy(text) });
  }

  override invariants() {
    return [on("value", notBlank), on("value", shortEnough)];
  }
}
