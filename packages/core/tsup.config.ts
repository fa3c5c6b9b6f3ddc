import { library } from "@vicander/tooling/tsup";

export default library(["src/index.ts", "src/internal.ts"], {
  // What a model in a browser does not use, but which runs something as it loads.
  apart: ["src/events/timetable.ts", "src/fields/json-schema.ts"],
});
