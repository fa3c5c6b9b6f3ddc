import type { Fault, OptionRule } from "../options.js";

const isEventList = (list: unknown) =>
  Array.isArray(list) && list.length > 0 && list.every((type) => type?.["~upcast"]);

function faultOfUses(uses: unknown): Fault | undefined {
  if (typeof uses !== "object" || uses === null) return { expected: "an object of dependencies" };
  const [key] = Object.entries(uses).find(([, used]) => !Object(used)["~binding"]) ?? [];
  const expected = "a repository, port, projection or use case. If it is imported, look for an import cycle";
  return key === undefined ? undefined : { expected, key };
}

/** The rules for a list of event types, and for dependencies by name. */
export const wiringOption: { readonly events: OptionRule; readonly uses: OptionRule } = {
  events: {
    optional: false,
    faultOf: (list) => (isEventList(list) ? undefined : { expected: "a list of one or more events made by event()" }),
  },
  uses: { optional: true, faultOf: faultOfUses },
};
