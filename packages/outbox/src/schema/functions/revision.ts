import { createHash } from "node:crypto";
import { quoteIdentifier } from "@vicander/postgres/internal";
import { append } from "./append.js";
import { pick, pickAgain, pickDue } from "./picks.js";
import type { Names } from "./routine.js";
import { changeTimers, fireTimers } from "./timers.js";
import { claim, fail, finish, hold, lease, release } from "./transitions.js";

/** The SQL that creates this code's functions. */
export function functionsSql(names: Names): string {
  const definitions = [
    append,
    pick,
    pickDue,
    pickAgain,
    claim,
    lease,
    hold,
    release,
    finish,
    fail,
    changeTimers,
    fireTimers,
  ];
  return definitions.map((define) => define(names)).join("\n\n");
}

/** Each name ends in a hash of all the functions' text, so that any two releases can run side by side. */
export function namesIn(schema: string): Names {
  const s = quoteIdentifier(schema);
  const revision = createHash("sha256")
    .update(functionsSql({ s: "", fn: String }))
    .digest("hex")
    .slice(0, 8);
  return { s, fn: (name) => `${s}.${name}_${revision}` };
}
