import { defineConfig } from "tsup";

// Only the measured processes are built, so that no loader runs in them.
export default defineConfig({
  entry: ["src/subject.ts"],
  format: "esm",
  target: "node22",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
});
