import type { ApiError, ApiResult, CommandOptions } from "@vicander/client";
import { useState } from "preact/hooks";

export type Send<Input, Value> = (input: Input, options: CommandOptions) => Promise<ApiResult<Value>>;

export interface Command<Input, Value> {
  /** Resolves with nothing if the same input is already under way. */
  run(input: Input): Promise<ApiResult<Value> | undefined>;
  readonly error: ApiError | undefined;
  /** Gives up on what failed, so that the same input later is a new command. */
  dismiss(): void;
}

/** Sends a command so that pressing twice, or again after a lost answer, has one effect. */
export function useCommand<Input, Value>(send: Send<Input, Value>): Command<Input, Value> {
  const [error, setError] = useState<ApiError>();
  const [underWay] = useState(() => new Set<string>());
  const [keys] = useState(() => new Map<string, string | undefined>());

  async function run(input: Input) {
    const sent = JSON.stringify(input);
    if (underWay.has(sent)) return undefined;
    underWay.add(sent);
    setError(undefined);
    const result = await send(input, { idempotencyKey: keys.get(sent) });
    underWay.delete(sent);
    // A failure never uses its key up, so the key is kept until the command is known to have succeeded.
    if (result.ok) keys.delete(sent);
    else {
      keys.set(sent, result.error.idempotencyKey);
      setError(result.error);
    }
    return result;
  }

  function dismiss() {
    keys.clear();
    setError(undefined);
  }

  return { run, error, dismiss };
}
