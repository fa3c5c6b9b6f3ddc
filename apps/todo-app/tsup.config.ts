import { defineConfig } from "tsup";
import { page } from "./tsup.page.config.js";

export default defineConfig([
  { entry: ["src/main.ts"], format: "esm", target: "node20", clean: true, removeNodeProtocol: false },
  page,
]);
