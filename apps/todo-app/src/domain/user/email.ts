import { type Specification, specification } from "@vicander/model";
import * as v from "valibot";

const Email = v.pipe(v.string(), v.maxLength(254), v.rfcEmail(), v.regex(/@.+\./));

/** One spelling per address, so that a unique index or a search finds it however it is typed. */
export const tidyEmail = (typed: string): string => typed.trim().toLowerCase();

export const wellFormedEmail: Specification<string, "invalid_email"> = specification({
  code: "invalid_email",
  message: "That is not an email address",
  test: (email: string) => v.is(Email, email),
});
