import { field, type Specification, specification } from "@vicander/model";
import * as v from "valibot";

const segmenter = new Intl.Segmenter();

/** Counts what a reader sees as one character, and stops counting at the limit. */
export function fitsIn(maxCharacters: number, text: string): boolean {
  let count = 0;
  for (const _ of segmenter.segment(text)) if (++count > maxCharacters) return false;
  return true;
}

const INVISIBLE = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Typed text as a reader sees it. Rules about typing go here and not in invariants, which stored text must meet too. */
export const tidy = (text: string): string => (INVISIBLE.test(text) ? "" : text.trim());

export const isBlank = (text: string): boolean => text.trim() === "";

export const nameText = field.string().check(v.maxLength(200, "A name has at most 200 characters"));

export const nameNotBlank: Specification<string, "name_blank"> = specification({
  code: "name_blank",
  message: "A name cannot be blank",
  test: (name: string) => !isBlank(name),
});
