import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fromSource } from "@vicander/tooling/test";
import type { Notice, Order } from "./messages.js";

export type Role = "worker" | "writer" | "relay" | "inbox";
export type Acknowledged = Extract<Notice, { kind: "acknowledged" }>;

export interface Member {
  readonly role: Role;
  readonly name: string;
  readonly child: ChildProcess;
  readonly exited: Promise<unknown>;
  ready: boolean;
  /** The attempt that it has stopped midway through. */
  holding: string | undefined;
  /** How it has been told to end: by a signal, or with an exit code. */
  expectedEnd?: "SIGKILL" | 0;
}

/** The run's processes, and what they have said. Disposing of it kills those that are left. */
export class Fleet implements AsyncDisposable {
  readonly acknowledged: Acknowledged[] = [];
  /** The attempts whose lease a worker has found expired. */
  readonly expired: Set<string> = new Set();
  /** How many messages reached an inbox that already had them. */
  repeats = 0;
  readonly #members = new Set<Member>();
  #started = 0;

  constructor(
    /** Each process is given it, with its own `name`. */
    private readonly setup: object,
    private readonly onUnexpectedExit: (error: Error) => void,
  ) {}

  members(role?: Role): Member[] {
    return [...this.#members].filter((member) => role === undefined || member.role === role);
  }

  start(role: Role): void {
    const name = `${role}-${++this.#started}`;
    const child = fork(new URL(`./${role}.ts`, import.meta.url), [JSON.stringify({ ...this.setup, name })], {
      execArgv: [...fromSource],
      // Standard output is the report's alone.
      stdio: ["ignore", 2, 2, "ipc"],
    });
    const exited = once(child, "exit").then(([code, signal]) => {
      this.#members.delete(member);
      const end = signal ?? code;
      if (end !== member.expectedEnd) this.onUnexpectedExit(new Error(`${name} ended unexpectedly, with ${end}.`));
    }, this.onUnexpectedExit);
    const member: Member = { role, name, child, exited, ready: false, holding: undefined };
    this.#members.add(member);
    child.on("message", (notice: Notice) => {
      if (notice.kind === "ready") member.ready = true;
      else if (notice.kind === "holding") member.holding = notice.attempt;
      else if (notice.kind === "expired") this.expired.add(notice.attempt);
      else if (notice.kind === "repeat") this.repeats++;
      else this.acknowledged.push(notice);
    });
  }

  order(members: readonly Member[], order: Order): void {
    for (const member of members) {
      if (order.kind === "hold") member.holding = undefined;
      if (order.kind === "stop") member.expectedEnd = 0;
      // A member that has died is reported by its exit.
      member.child.send(order, () => {});
    }
  }

  async kill(member: Member): Promise<void> {
    member.expectedEnd = "SIGKILL";
    member.child.kill("SIGKILL");
    await member.exited;
  }

  async replace(member: Member): Promise<void> {
    await this.kill(member);
    this.start(member.role);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.members().map((member) => this.kill(member)));
  }
}
