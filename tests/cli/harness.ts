export { createProject } from "../../packages/cli/src/fixtures/harness.js";
