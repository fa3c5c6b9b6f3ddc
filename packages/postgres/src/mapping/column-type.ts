/** Types whose values mean the same, whatever their size. `other` is an enum, a domain or an extension's type. */
export type Family =
  | "text"
  | "integer"
  | "numeric"
  | "float"
  | "boolean"
  | "uuid"
  | "date"
  | "time"
  | "timestamp"
  | "timestamptz"
  | "bytea"
  | "json"
  | "array"
  | "other";

const FAMILIES: readonly (readonly [RegExp, Family])[] = [
  [/\]$/, "array"],
  [/^(text|varchar|char|character|character varying|bpchar)$/, "text"],
  [/^(smallint|integer|bigint|int[248]?)$/, "integer"],
  [/^(numeric|decimal)$/, "numeric"],
  [/^(real|double precision|float[48])$/, "float"],
  [/^bool(ean)?$/, "boolean"],
  [/^uuid$/, "uuid"],
  [/^date$/, "date"],
  [/^time( without time zone)?$/, "time"],
  [/^timestamp( without time zone)?$/, "timestamp"],
  [/^timestamp(tz| with time zone)$/, "timestamptz"],
  [/^bytea$/, "bytea"],
  [/^jsonb?$/, "json"],
];

const INTEGER_BITS: Readonly<Record<string, bigint>> = { smallint: 16n, int2: 16n, bigint: 64n, int8: 64n };

/** A PostgreSQL type, as drizzle or a field spells it. */
export class ColumnType {
  readonly family: Family;
  /** Without its length or precision. */
  readonly base: string;
  /** Whether it is `char(n)`, which pads its values with spaces. */
  readonly padded: boolean;
  readonly #limits: readonly number[];

  constructor(readonly declared: string) {
    this.base = declared.startsWith('"') ? declared : declared.replace(/ ?\([^)]*\)/, "");
    this.family = FAMILIES.find(([pattern]) => pattern.test(this.base.toLowerCase()))?.[1] ?? "other";
    this.padded = /^(char|character)$/i.test(this.base);
    this.#limits = /\(([^)]*)\)/.exec(declared)?.[1]?.split(",").map(Number) ?? (this.padded ? [1] : []);
  }

  get holdsFractions(): boolean {
    return this.family === "numeric" && (this.#limits.length === 0 || (this.#limits[1] ?? 0) > 0);
  }

  /** Casts an expression for assignment to such a column. */
  cast(sql: string): string {
    // A cast to a domain over `varchar(n)` cuts a longer value. Read as an item of an array's text, it is refused.
    if (this.family === "other") return `(array[${sql}]::text::${this.base}[])[1]`;
    // A cast to `varchar(n)` or `char` cuts a longer value in silence, where an assignment from `text` refuses it.
    return `(${sql})${this.family === "array" ? "::text" : ""}::${this.base.replace(/^(varchar|bpchar|char(acter( varying)?)?)(?=$|\[)/i, "text")}`;
  }

  /** Why the column would refuse a value or round it, if it would. */
  problemWith(text: string): string | undefined {
    const [size, scale = 0] = this.#limits;
    if (this.family === "text") {
      const tooLong = size !== undefined && text.length > size && [...text].length > size;
      return tooLong ? `must have at most ${size} characters` : undefined;
    }
    const [, sign, whole, fraction = ""] = /^(-?)0*(\d*)(?:\.(\d+))?$/.exec(text) ?? [];
    if (whole === undefined) return undefined;
    const isExact = this.family === "integer" || (this.family === "numeric" && size !== undefined);
    if (isExact && /[1-9]/.test(fraction.slice(Math.max(scale, 0))))
      return scale > 0 ? `must have at most ${scale} decimal places` : "must be a whole number";
    if (this.family === "numeric" && size !== undefined && whole.length > size - scale)
      return `must have at most ${size - scale} digits before the point`;
    if (this.family !== "integer") return undefined;
    const limit = 2n ** ((INTEGER_BITS[this.base] ?? 32n) - 1n);
    const value = BigInt(`${sign}0${whole}`);
    return value < -limit || value >= limit ? `must be from ${-limit} to ${limit - 1n}` : undefined;
  }
}
