import { failure } from "../failure.js";

/** For the `catch` of a dynamic import. */
export const missingPeer =
  (name: string) =>
  (error: unknown): never => {
    throw failure("missing_package", `This command needs ${name}. Install it beside @vicander/cli.`, error);
  };
