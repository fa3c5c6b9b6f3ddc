import { type Command, InvalidArgumentError } from "commander";
import type { Pair } from "../generate/renames.js";

export function addExamples(command: Command, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  vic ${example}`).join("\n");
  return command.addHelpText("after", `\nExample${examples.length > 1 ? "s" : ""}:\n${lines}`);
}

/** Every command is declared through this, so none can be without an example. */
export function subcommand(
  parent: Command,
  usage: string,
  description: string,
  examples: readonly [string, ...string[]],
): Command {
  return addExamples(parent.command(usage).description(description), examples);
}

export const JSON_OPTION = ["--json", "print the result as JSON"] as const;

export const TENANT_OPTION = ["--tenant <tenant>", "only this tenant's events"] as const;

export const AFTER_OPTION = ["--after <cursor>", "go on from an earlier page"] as const;

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Reads an option that may be repeated, each time as two parts around `separator`. */
export function pairs(separator: string, shape: string): (text: string, earlier?: Pair[]) => Pair[] {
  return (text, earlier = []) => {
    const at = text.indexOf(separator);
    const [left, right] = [text.slice(0, Math.max(at, 0)).trim(), text.slice(at + 1).trim()];
    if (left === "" || right === "") throw new InvalidArgumentError(`Write it as ${shape}.`);
    return [...earlier, [left, right]];
  };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}, in digits only.`);
  };
}

const uuidOf = (advice: string) => (text: string) => {
  const id = text.trim().toLowerCase();
  if (/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(id)) return id;
  throw new InvalidArgumentError(advice);
};

export const eventId: (text: string) => string = uuidOf(
  "An event's id is a UUID, as `vic outbox dead-letters` shows it.",
);
export const timerId: (text: string) => string = uuidOf("A timer's id is a UUID, as `vic timers list` shows it.");
