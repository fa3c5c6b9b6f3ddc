import { type DomainEvent, InfrastructureError } from "@vicander/core";
import { type Call, describeError, FieldSet, SealedEvent, type StoredEvent } from "@vicander/core/internal";
import { commandsOf, isHalted, nextCopy, type Route } from "./blueprint.js";
import { restoredInput } from "./compensation-input.js";
import { type Changes, Draft } from "./draft.js";
import { type Copy, hasEnded, queueOf, statusOf } from "./instance.js";
import { tryOut, type UserCode } from "./trying.js";
import type { Turn } from "./turn.js";

type Step = (saga: Draft, ...rest: Parameters<UserCode>) => unknown;

const about = ({ type, id }: StoredEvent) => ({ name: type, eventId: id });

/** What an instance does with each thing that reaches it. */
export class Stepping {
  constructor(
    private readonly turn: Turn,
    private readonly attempt: number,
  ) {}

  /** An event or a timeout. It waits behind any that came before it. */
  async receive(event: StoredEvent): Promise<void> {
    const { turn } = this;
    const { blueprint, course } = turn;
    const copy = { event, problem: null };
    const route = blueprint.routes.get(event.type);
    const isEarly = course.phase === "waiting" && route !== undefined && !route.startOn;
    if (isEarly) turn.note("early", about(event));
    if (isEarly || isHalted(course) || nextCopy(blueprint, course)) turn.hold(copy);
    else await this.#take(copy);
  }

  async resume(): Promise<void> {
    const { turn } = this;
    const copy = nextCopy(turn.blueprint, turn.course);
    if (copy) {
      turn.release(copy);
      await this.#take(copy);
    } else if (statusOf(turn.course) === "compensating") await this.#compensate();
  }

  expire(token: unknown): void {
    const { turn } = this;
    if (token !== turn.course.expiry) return;
    if (hasEnded(turn.course)) turn.forget();
    // A held event may have become a start in a later release.
    if (turn.course.phase !== "waiting" || nextCopy(turn.blueprint, turn.course)) return;
    for (const copy of queueOf(turn.course)) {
      turn.release(copy);
      this.#setAside(copy, "No event started the saga in time.");
    }
  }

  async #take(copy: Copy): Promise<void> {
    const { blueprint, course } = this.turn;
    if (copy.event.type === blueprint.signals.timeout.type) return this.#timeOut(copy);
    const route = blueprint.routes.get(copy.event.type);
    if (course.phase === "waiting") return this.#start(copy, route);
    if (route?.startOn && course.unstarted) {
      this.turn.change({ unstarted: false });
      return this.#takeLate({ ...copy, aborted: true }, route);
    }
    // A second start does nothing.
    if (route && !route.on && !copy.aborted) return;
    if (course.phase !== "running") return this.#takeLate(copy, route);
    await this.#step(copy, "applied", (...rest) =>
      route?.on ? route.on(this.#eventOf(copy, route), ...rest) : this.#unknown(`a step for "${copy.event.type}"`),
    );
  }

  async #start(copy: Copy, route: Route | undefined): Promise<void> {
    const { turn } = this;
    const { fields, keyField } = turn.blueprint;
    const { key } = turn.before;
    const json = { [keyField]: fields[keyField]?.["~spec"].type.kind === "integer" ? Number(key) : key };
    const codec = FieldSet.of(fields);
    const given = codec.typesOf([keyField]).read(json, { mode: "stored" }).unwrap();
    const state = codec.read(given, { mode: "input" }).unwrap();
    const origin = { context: this.#callFor(copy).context, traceParent: turn.scope.host.telemetry.traceParent() };
    const begin = () => {
      turn.setState(state, Object.keys(fields));
      turn.change({ phase: "running", origin });
    };
    await this.#step(copy, "started", (...rest) => route?.startOn?.(this.#eventOf(copy, route), ...rest), {
      state,
      begin,
    });
  }

  async #timeOut(copy: Copy): Promise<void> {
    const { turn } = this;
    const { name } = turn.course.timeouts.find(({ token }) => token === copy.event.payload.token) ?? {};
    if (name === undefined) return;
    const step = turn.blueprint.timeouts.get(name) ?? (() => this.#unknown(`the timeout "${name}"`));
    await this.#step(copy, "timed_out", step, { timeout: name, begin: () => turn.setTimeout(name, null) });
  }

  /** `begin` is for what holds once the step has run or been refused, and not if it is to be tried again. */
  async #step(
    copy: Copy,
    kind: "started" | "applied" | "timed_out",
    step: Step,
    {
      state = this.turn.state ?? {},
      timeout,
      begin,
    }: { state?: Changes["state"]; timeout?: string; begin?(): void } = {},
  ): Promise<void> {
    const { turn } = this;
    const subject = timeout === undefined ? about(copy.event) : { name: timeout };
    const changes: Changes = { state, changed: new Set(), compensations: [], timeouts: new Map() };
    const draft = new Draft(turn.blueprint, changes);
    const setback = await tryOut(turn, this.attempt, this.#callFor(copy), (...rest) => step(draft, ...rest)).finally(
      () => {
        changes.closed = true;
      },
    );
    if (setback && !setback.refused) {
      turn.hold(copy, "first");
      turn.change({ failure: { error: setback.error, eventId: copy.event.id } });
      return turn.note("stuck", { ...subject, code: setback.code });
    }
    begin?.();
    turn.note(setback ? "refused" : kind, { ...subject, ...(setback && { code: setback.code }) });
    if (setback) turn.abort(setback.code);
    else this.#apply(changes);
    // A step that chose to abort has dealt with its event, unless `onLate` is there to do more.
    const isOwed =
      setback || (typeof changes.ending === "object" && turn.blueprint.routes.get(copy.event.type)?.onLate);
    if (isOwed && timeout === undefined) turn.hold({ ...copy, aborted: true }, "first");
  }

  #apply({ state, changed, compensations, timeouts, ending }: Changes): void {
    const { turn } = this;
    turn.setState(state, changed);
    turn.change({ compensations: [...turn.course.compensations, ...compensations] });
    if (ending === "completed") turn.complete();
    else if (ending) turn.abort(ending.reason);
    else for (const [name, when] of timeouts) turn.setTimeout(name, when);
  }

  async #takeLate(copy: Copy, route: Route | undefined): Promise<void> {
    const { turn } = this;
    const onLate = route?.onLate;
    if (!onLate) {
      return this.#setAside(
        copy,
        copy.aborted ? `The saga aborted without it: ${turn.reason}.` : "It came after the end.",
      );
    }
    const setback = await tryOut(turn, this.attempt, this.#callFor(copy), (uses, call) =>
      onLate(this.#eventOf(copy, route), uses, { ...call, saga: turn.before }),
    );
    if (!setback) return turn.note("late", about(copy.event));
    turn.hold({ ...copy, problem: `onLate failed: ${setback.error}` });
    turn.note("unclaimed", { ...about(copy.event), code: setback.code });
  }

  #setAside(copy: Copy, problem: string): void {
    const { turn } = this;
    const keeps = turn.blueprint.routes.get(copy.event.type)?.unclaimed !== "drop";
    if (keeps) turn.hold({ ...copy, problem });
    turn.note(keeps ? "unclaimed" : "dismissed", about(copy.event));
  }

  async #compensate(): Promise<void> {
    const { turn } = this;
    const { name = "", input } = turn.course.compensations.at(-1) ?? {};
    const setback = await tryOut(turn, this.attempt, turn.scope.call, (uses) => {
      const [fields, command] = [commandsOf(turn.blueprint).get(name), uses[name]];
      if (!fields || typeof command !== "function") return this.#unknown(`the compensation "${name}"`);
      return command(restoredInput(fields, input));
    });
    if (setback) {
      turn.change({ failure: { error: setback.error } });
      return turn.note("stuck", { name, code: setback.code });
    }
    turn.note("compensated", { name });
    turn.compensated(1);
  }

  #callFor({ event }: Copy): Call {
    const cause = { correlationId: event.context.correlationId ?? event.id, causationId: event.id };
    const context = Object.freeze({ ...event.context, ...cause });
    return { ...this.turn.scope.call, context, lineage: [...event.lineage, event.type] };
  }

  #eventOf({ event }: Copy, route: Route): DomainEvent {
    try {
      return SealedEvent.fromStored(route.type, event);
    } catch (error) {
      return this.#unknown(`a way to read "${event.type}" (${describeError(error)})`);
    }
  }

  /** It is retried, since during a deploy another node may have it. */
  #unknown(what: string): never {
    throw new InfrastructureError(
      "saga_step_missing",
      `An instance of "${this.turn.blueprint.name}" needs ${what}, which this code lacks. Put it back, or skip it with \`vic saga skip\`.`,
    );
  }
}
