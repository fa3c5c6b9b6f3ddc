import type { Address } from "../address.js";
import type { Tone } from "../parts/elements.js";
import type { Admitted, Html, Tab, Visit } from "../visit.js";

/** What the operator is asked to confirm, as things stand now. */
export interface Question {
  readonly tab: Tab;
  readonly text: string;
  readonly consequence: string;
  readonly details?: Html | undefined;
  /** On the button. */
  readonly label: string;
  /** Whether it cannot be undone. */
  readonly final: boolean;
  /** Why there is nothing to do, if so. */
  readonly needless?: string | undefined;
  /** Where the operator is led on declining. */
  readonly origin: Address;
}

export interface Operator {
  readonly actor: string;
  /** Logs a change, adding the action's name and who did it. */
  log(fields: object): void;
}

export interface Report {
  readonly tone: Tone;
  readonly text: string;
  readonly details?: Html | undefined;
  /** Whether what the action set going has yet to end, so that the browser should look again. */
  readonly unfinished?: boolean;
}

/** Something that an operator can do. Each is confirmed, carried out, logged and reported in the same way. */
export interface Action {
  ask(visit: Visit): Promise<Question>;
  /** Resolves with the page to go to, and the counts that `report` is to find in its address. */
  perform(request: Admitted, operator: Operator): Promise<Address>;
  report(visit: Visit): Report | Promise<Report>;
}

/** Anyone can write an address, so a report takes only numbers from it. */
export const countIn = (address: Address, name: "count" | "skipped" | "busy"): number => Number(address[name]) || 0;
