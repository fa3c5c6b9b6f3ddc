import { definitionError } from "../errors/making-errors.js";
import { isPlainObject, type JsonObject } from "../values/json.js";

/** No field's name may start with `$`. Version 1 is stored without it. */
const KEY = "$version";

type Casts = Readonly<Record<number, (stored: JsonObject) => JsonObject>>;

export interface VersionOptions {
  readonly version?: number;
  readonly upcast?: Casts;
  readonly downcast?: Casts;
}

/** The stored shapes that a nested model can read, and the one that it writes. */
export class Versions {
  readonly current: number;
  /** The latest that it can read. */
  readonly newest: number;
  readonly #upcast: Casts;
  readonly #downcast: Casts;

  constructor(owner: string, { version = 1, upcast = {}, downcast = {} }: VersionOptions) {
    const refuse = (problem: string) => definitionError(`${owner} is at version ${version}, and ${problem}.`);
    for (let from = 1; from < version; from++) {
      if (typeof upcast?.[from] !== "function") throw refuse(`needs upcast[${from}] to read version ${from}`);
    }
    if (Object.keys(Object(upcast)).length >= version)
      throw refuse("has an upcaster from that version or a later one. Raise its version");
    for (let step = 1; step <= Object.keys(Object(downcast)).length; step++) {
      if (typeof downcast[version + step] !== "function")
        throw refuse(`its downcasters must be functions, numbered from ${version + 1} up`);
    }
    this.current = version;
    this.newest = version + Object.keys(Object(downcast)).length;
    this.#upcast = upcast;
    this.#downcast = downcast;
  }

  stamp<T extends object>(json: T): T {
    return this.current === 1 ? json : Object.assign(json, { [KEY]: this.current });
  }

  /** Stored JSON in today's shape, or else why it cannot be had, in words that hold none of it. */
  cast(stored: JsonObject): JsonObject | string {
    const from = stored[KEY] ?? 1;
    if (from === this.current) return stored;
    let version = Number(from);
    if (!Number.isInteger(version) || version < 1) return `has a ${KEY} that is not a whole number from 1 up`;
    // A copy, since a cast may change what it is given, and what was stored may have to be written back.
    let { [KEY]: _, ...json }: JsonObject = JSON.parse(JSON.stringify(stored, withPlainNumbers));
    while (version !== this.current) {
      const [name, casts, step] =
        version < this.current ? ["upcast", this.#upcast, 1] : ["downcast", this.#downcast, -1];
      const cast = casts?.[version];
      if (!cast) return `was stored at version ${version} by newer code, and this code is at version ${this.current}`;
      try {
        json = cast(json) ?? json;
      } catch (error) {
        // Its message may quote a sensitive value.
        return `made ${name}[${version}] throw ${error instanceof Error ? error.name : "a value"}`;
      }
      if (!isPlainObject(json)) return `made ${name}[${version}] return what is not an object`;
      version += step;
    }
    return this.stamp({ ...json });
  }
}

/** A store boxes the numbers that a double cannot spell. */
function withPlainNumbers(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return this[key] instanceof Number ? Number(this[key]) : value;
}
