export { type Config, defineConfig, type Opened } from "./config/config.js";
export type { CliOptions } from "./invocation.js";
export { runCli } from "./run-cli.js";
export type { Output } from "./terminal/terminal.js";
