import { type Specification, specification } from "@vicander/model";

const segmenter = new Intl.Segmenter();

/** Counts what a reader sees as one character, and stops counting at the limit. */
export function fitsIn(maxCharacters: number, text: string): boolean {
  let count = 0;
  for (const _ of segmenter.segment(text)) if (++count > maxCharacters) return false;
  return true;
}

export const isBlank = (text: string): boolean => text.trim() === "";

export const nameNotBlank: Specification<string, "name_blank"> = specification({
  code: "name_blank",
  message: "A name cannot be blank",
  test: (name: string) => !isBlank(name),
});
