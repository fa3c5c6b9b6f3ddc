// `npx git+…` has npm install the repository and run this. npm cannot install a pnpm workspace, so it hands over to
// pnpm, and bundles the todo app into the file that the root's `bin` names.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  const pnpm = (command) => execSync(`npx -y pnpm@12.30.1 ${command}`, { stdio: "inherit" });
  rmSync("node_modules", { recursive: true, force: true });
  pnpm("install --frozen-lockfile --ignore-scripts");
  pnpm("--filter todo-app run bundle");
}
