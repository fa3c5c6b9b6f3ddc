/** The failures that the client itself reports. Later releases may add to them. */
export type ClientCode = "network_error" | "request_timeout" | "unexpected_response" | "outcome_unknown";

export interface ApiViolation<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  /** The keys that lead to the field. Empty for a rule about the whole subject. */
  readonly path: readonly (string | number)[];
  readonly details?: Readonly<Record<string, unknown>>;
}

export class ApiError<Code extends string = string> extends Error {
  override readonly name = "ApiError";
  declare readonly code: Code;
  /** 0 if there was no answer. */
  declare readonly status: number;
  declare readonly violations: readonly ApiViolation<Code>[];
  declare readonly entity?: string;
  declare readonly entityId?: string;
  /** Of a command. Send the command again with it, and it has no second effect. */
  declare idempotencyKey?: string | undefined;

  /** `problem` is the server's document, or as much of one as there is. */
  constructor({ detail, ...problem }: { code: Code; detail: string; status?: number; cause?: unknown }) {
    super(detail);
    Object.assign(this, { status: 0, violations: [] }, problem);
  }

  /** Whether it has this code, or one of its violations has. */
  has(code: Code): boolean {
    return this.code === code || this.violations.some((violation) => violation.code === code);
  }
}

export type ApiResult<T, Code extends string = string> =
  | { readonly ok: true; readonly value: T; readonly error?: undefined; unwrap(): T }
  | { readonly ok: false; readonly value?: undefined; readonly error: ApiError<Code>; unwrap(): never };
