import type { CallContext, Dependency, Fields, Input, Instant, Result, Uses, Values } from "@vicander/core";
import type { Scope } from "@vicander/core/internal";

export interface RunningCall {
  /** It always has a `correlationId`. */
  readonly context: CallContext;
  readonly signal: AbortSignal;
  /** When this run began. */
  readonly now: Instant;
}

/** A call from outside the app, as `authorize` sees it. */
export interface IncomingCall extends RunningCall {
  /** Whether an earlier call's result will answer it, in place of `execute`. What that call loaded may be gone. */
  readonly replay: boolean;
}

/** A class made by `valueObject`, `entity` or `aggregate`. */
export interface OutputModel<T = unknown> {
  readonly "~kind": string;
  readonly prototype: T;
}

export type DeclaredOutput = Fields | OutputModel | undefined;

/** A `Result` returned by `execute` is unwrapped, so a failure can never commit. */
export type Unwrapped<T> = T extends { readonly ok: boolean; unwrap(): infer Value } ? Value : T;

/** What `execute` may return under a declared output. */
export type Returnable<O extends DeclaredOutput> = [O] extends [OutputModel<infer T>]
  ? T | Result<T>
  : [O] extends [Fields]
    ? (Input<O> & object & { readonly unwrap?: never }) | Result<Input<O> & object>
    : unknown;

/** What the caller gets: the declared output and nothing more, or else what `execute` returned. */
export type OutputOf<O extends DeclaredOutput, Returned> =
  O extends OutputModel<infer T> ? T : O extends Fields ? Values<O> : Unwrapped<Returned>;

/** A use case without its types, as the app runs it. */
export interface UseCaseDefinition {
  readonly kind: "command" | "query";
  readonly name: string;
  readonly input: Fields;
  readonly output: DeclaredOutput;
  /** Every business code that it may fail with, if it declares its own. */
  readonly codes: readonly string[] | undefined;
  readonly uses: Uses;
  readonly transaction: boolean;
  readonly readOnly: boolean;
  readonly retryOnConflict: number;
  readonly authorize: ((input: object, uses: object, call: IncomingCall) => unknown) | undefined;
  execute(input: object, uses: object, call: RunningCall): unknown;
}

/** What a use case's declaration said, for the types of those who call it. */
export interface Declared<Name extends string = string, Code extends string = string, O = DeclaredOutput> {
  readonly name: Name;
  readonly errors: Code;
  readonly output: O;
}

export interface UseCase<F extends Fields, Output, N extends string, D extends Declared = Declared> {
  readonly kind: "command" | "query";
  readonly name: string;
  readonly description: string;
  readonly input: F;
  readonly output: DeclaredOutput;
  /** The codes of its own business errors, if it declares them. */
  readonly errors?: readonly string[] | undefined;
  readonly "~definition": UseCaseDefinition;
  readonly "~declared"?: D;
  readonly "~useCase": { output: Output; needs: N };
}

/** A use case as another one, or a handler, is given it. */
export type Call<F extends Fields, Output> = (input: Input<F>) => Promise<Output>;

export interface Command<F extends Fields, Output, N extends string, D extends Declared = Declared>
  extends UseCase<F, Output, N, D>,
    Dependency<N, Call<F, Output>, "A query cannot run a command"> {
  readonly kind: "command";
}

export interface Query<F extends Fields, Output, N extends string, D extends Declared = Declared>
  extends UseCase<F, Output, N, D>,
    Dependency<N, Call<F, Output>, Call<F, Output>> {
  readonly kind: "query";
}

/** One run of a use case, whose input has been read. */
export type Work = (scope: Scope) => Promise<unknown>;

/** Puts `around` and `authorize` before the work that answers a call from outside. */
export type Guard = (work: Work, replay: boolean) => Work;
