import type { AppEvents } from "@vicander/core";
import type { Host } from "@vicander/core/internal";

type Telemetry = Host["telemetry"];

/** The listeners of `outbox.on()`. They may be added before an app takes the outbox over, and then hear that app. */
export class Listeners {
  readonly #sources: Telemetry[] = [];
  readonly #subscribers = new Set<(source: Telemetry) => void>();

  follow(source: Telemetry): void {
    this.#sources.push(source);
    for (const subscribe of this.#subscribers) subscribe(source);
  }

  on<Name extends keyof AppEvents>(name: Name, listener: (payload: AppEvents[Name]) => unknown): () => void {
    const stops = this.#sources.map((source) => source.on(name, listener));
    const subscribe = (source: Telemetry) => stops.push(source.on(name, listener));
    this.#subscribers.add(subscribe);
    return () => {
      this.#subscribers.delete(subscribe);
      for (const stop of stops) stop();
    };
  }
}
