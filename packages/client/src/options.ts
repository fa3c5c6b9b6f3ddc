export interface CallOptions {
  /** When it aborts, the call rejects with its reason. A command may have been carried out all the same. */
  readonly signal?: AbortSignal | undefined;
  /** For each attempt. Default: 30,000. */
  readonly timeoutMs?: number | undefined;
  /** How many more attempts follow one that was lost or found the server unavailable. Default: 3. */
  readonly retries?: number | undefined;
}

export interface CommandOptions extends CallOptions {
  /** Give one to repeat a command yourself, with no second effect. Default: a new one for each call. */
  readonly idempotencyKey?: string | undefined;
}

export interface WatchOptions {
  /** When it aborts, the loop ends. */
  readonly signal?: AbortSignal | undefined;
  /** Is told `false` when results stop arriving, and `true` when they do again. */
  readonly onConnection?: ((connected: boolean) => void) | undefined;
}

export interface ClientOptions extends Pick<CallOptions, "timeoutMs" | "retries"> {
  /** The API's `basePath`, with its origin unless a page calls its own. */
  readonly baseUrl: string;
  /** A function is asked for each attempt, so it can renew a token. */
  readonly headers?:
    | Record<string, string>
    | (() => Record<string, string> | Promise<Record<string, string>>)
    | undefined;
  /** `"include"` sends cookies to another origin. */
  readonly credentials?: "omit" | "same-origin" | "include" | undefined;
  /** Default: the global one. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}
