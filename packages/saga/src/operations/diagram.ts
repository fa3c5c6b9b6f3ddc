import { type Blueprint, commandsOf } from "../blueprint.js";

/** Names are users' text, and Mermaid gives most punctuation a meaning. */
const label = (text: string) => text.replace(/[^\p{L}\p{N} ._]/gu, (character) => `#${character.codePointAt(0)};`);

/** What a step will decide is known only when it runs, so every step leads to the same choice. */
export function diagramOf(blueprint: Blueprint): string {
  const routes = [...blueprint.routes.values()];
  const edges = (from: string, to: string, kind: "startOn" | "on" | "onLate") =>
    routes.filter((route) => route[kind]).map(({ type }) => `${from} --> ${to}: ${label(type.type)}`);
  const commands = [...commandsOf(blueprint).keys()].map(label).join(", ");
  const lines = [
    "state step <<choice>>",
    ...edges("[*]", "step", "startOn"),
    "step --> running: goes on",
    ...edges("running", "step", "on"),
    ...[...blueprint.timeouts.keys()].map((name) => `running --> step: timeout ${label(name)}`),
    "step --> completed: complete",
    "step --> compensating: abort, or a business error",
    `compensating --> aborted${commands && `: any noted of ${commands}`}`,
    ...edges("completed", "onLate", "onLate"),
    ...edges("aborted", "onLate", "onLate"),
    "completed --> [*]",
    "aborted --> [*]",
  ];
  return ["stateDiagram-v2", ...lines.map((line) => `  ${line}`)].join("\n");
}
