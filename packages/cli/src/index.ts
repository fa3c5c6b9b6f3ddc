export { type Config, defineConfig, type Opened } from "./config/config.js";
export { type CliOptions, runCli } from "./run-cli.js";
export type { Output } from "./terminal/terminal.js";
