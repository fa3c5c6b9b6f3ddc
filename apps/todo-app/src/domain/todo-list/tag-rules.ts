import { allOf, specification } from "@vicander/model";
import { fitsIn, isBlank } from "../text-rules.js";

type Tags = readonly string[];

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
