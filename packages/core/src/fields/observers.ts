import type { FieldSpec } from "./field-type.js";

/** The use case or handler that is running, as pure code may know it. */
export interface Observer {
  /** Remembers that a sensitive value was read, to mask it if the work fails. */
  noteSecret(spec: FieldSpec, value: unknown): void;
  debug(fields: object, message: string): void;
}

/** A model belongs to no app. Each run time adds the function that finds what it is running at the moment. */
export const observers: Set<() => Observer | undefined> = new Set();
