import { library } from "@vicander/tooling/tsup";

export default library(["src/index.ts"]);
