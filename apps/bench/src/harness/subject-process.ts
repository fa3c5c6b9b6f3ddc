import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Tasks } from "../subject.js";

const ENTRY = new URL("../../dist/subject.js", import.meta.url);

/** A process to measure. It takes one task at a time, and whatever it prints goes to standard error. */
export class SubjectProcess implements AsyncDisposable {
  readonly #child: ChildProcess = fork(ENTRY, { execArgv: [], stdio: ["ignore", 2, 2, "ipc"] });
  readonly #exited = once(this.#child, "exit");

  async ask<Name extends keyof Tasks>(
    task: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.#child.connected) this.#child.send({ task, args });
    const [answer] = await Promise.race([once(this.#child, "message"), this.#exited.then(() => [])]);
    if (!answer) throw new Error(`A measured process ended during "${task}". Its error is above.`);
    return answer.result;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#exited;
  }
}
