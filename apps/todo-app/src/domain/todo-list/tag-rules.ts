import { allOf, specification } from "@vicander/model";
import { fitsIn, isBlank, tidy } from "../text-rules.js";

type Tags = readonly string[];

/** Gives tags that read alike one spelling, so that "Work, work" is seen as a repeat. */
export function tidyTags(typed: Tags): Tags {
  const spellings = new Map<string, string>();
  return typed.map(tidy).map((tag) => {
    const reading = tag
      .normalize("NFKC")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .toLowerCase();
    const spelling = spellings.get(reading) ?? tag;
    spellings.set(reading, spelling);
    return spelling;
  });
}

export const validTags = allOf(
  specification({
    code: "too_many_tags",
    message: "An item has at most 5 tags",
    test: (tags: Tags) => tags.length <= 5,
  }),
  specification({ code: "blank_tag", message: "A tag cannot be blank", test: (tags: Tags) => !tags.some(isBlank) }),
  specification({
    code: "tag_too_long",
    message: "A tag has at most 20 characters",
    test: (tags: Tags) => tags.every((tag) => fitsIn(20, tag)),
  }),
  specification({
    code: "duplicate_tag",
    message: "Each tag can be used once",
    test: (tags: Tags) => new Set(tags).size === tags.length,
  }),
);
