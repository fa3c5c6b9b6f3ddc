import { BusinessError, type Fields, VicanderError } from "@vicander/core";
import { annotate, type Call, FieldSet, type Host, type Scope } from "@vicander/core/internal";
import type { Around } from "./around.js";
import { retryConflicts } from "./conflict-retries.js";
import { noteUndeclared } from "./declared-errors.js";
import { guardOf } from "./guard.js";
import { oncePerKey } from "./idempotency/once-per-key.js";
import { whenKeyIsFree } from "./idempotency/waiting.js";
import { callOf, type RunOptions } from "./run-options.js";
import type { UseCase, UseCaseDefinition, Work } from "./use-case.js";
import { workOf } from "./work.js";

/** How calls from outside enter an app. */
export interface Entrance<Tx> {
  readonly host: Host<Tx>;
  readonly around: readonly Around<Tx>[];
  /** Runs a use case's work in the caller's own transaction. */
  readonly join?: (call: Call, readOnly: boolean, work: Work) => Promise<unknown>;
}

const AS_INPUT = { mode: "input" } as const;

/** Gives a run its span and its `useCase` event, and says in its error where it happened. */
function observed(
  telemetry: Host["telemetry"],
  useCase: UseCaseDefinition,
  getCall: () => Call,
  run: (call: Call) => Promise<unknown>,
): Promise<unknown> {
  const { kind, name } = useCase;
  const attributes = { "vicander.use_case.kind": kind, "vicander.use_case.name": name };
  return telemetry.span(`${kind} ${name}`, { attributes }, async () => {
    const started = performance.now();
    let correlationId: string | undefined;
    try {
      const call = getCall();
      correlationId = call.context.correlationId;
      telemetry.logger.debug({ [kind]: name, correlationId }, `${kind} started`);
      const result = await run(call);
      telemetry.emit("useCase", { kind, name, correlationId, outcome: "ok", durationMs: performance.now() - started });
      return result;
    } catch (thrown) {
      const error = thrown instanceof VicanderError ? annotate(thrown, { context: { [kind]: name } }) : thrown;
      const durationMs = performance.now() - started;
      const outcome = error instanceof BusinessError ? "rejected" : "failed";
      noteUndeclared(telemetry, useCase, error);
      telemetry.emit("useCase", { kind, name, correlationId, outcome, durationMs, error });
      throw error;
    }
  });
}

/** Runs a use case for a caller outside the app. */
export function runUseCase<Tx>(
  { host, around, join }: Entrance<Tx>,
  use: UseCase<Fields, unknown, string>,
  given: unknown,
  options: RunOptions,
): Promise<unknown> {
  const useCase = use["~definition"];
  return observed(
    host.telemetry,
    useCase,
    () => callOf(options),
    async (call) => {
      const owner = `The ${useCase.kind} "${useCase.name}"`;
      host.refuseReentry(owner);
      host.checkProvided(owner, useCase.uses);
      const input = FieldSet.of(useCase.input)
        .read(given === undefined ? {} : given, options["~read"] ?? AS_INPUT)
        .unwrap();
      if (options["~admit"]) await options["~admit"](input);
      const key = useCase.readOnly ? undefined : options.idempotencyKey;
      const plain = workOf(useCase, input);
      const guard = guardOf(around, use, input);
      const keyed = key === undefined ? undefined : oncePerKey(useCase, call, { key, given, input }, plain, guard);
      const work = keyed?.work ?? guard(plain, false);
      if (join) return join(call, useCase.readOnly, work);
      const once = () => host.run(call, useCase, work);
      const attempt = keyed && useCase.transaction ? () => whenKeyIsFree(host, keyed.id, call.signal, once) : once;
      return useCase.retryOnConflict === 0 ? attempt() : retryConflicts(useCase, host.telemetry, call.signal, attempt);
    },
  );
}

/** Runs a use case for another one, or for a handler, that lists it under `uses`. */
export function runNested(outer: Scope, useCase: UseCaseDefinition, given: unknown): Promise<unknown> {
  const { telemetry } = outer.host;
  return observed(
    telemetry,
    useCase,
    () => outer.call,
    () => {
      const work = workOf(
        useCase,
        FieldSet.of(useCase.input)
          .read(given === undefined ? {} : given, AS_INPUT)
          .unwrap(),
      );
      const attempt = () => outer.nest(useCase, work);
      // An outer transaction holds locks and has read the same stale data, so only its owner can usefully retry.
      return outer.transaction ? attempt() : retryConflicts(useCase, telemetry, outer.call.signal, attempt);
    },
  );
}
