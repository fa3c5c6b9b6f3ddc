import type { ApiError, WatchOptions } from "@vicander/client";
import { useEffect, useState } from "preact/hooks";

export interface Live<T> {
  readonly value?: T;
  readonly offline?: boolean;
  /** Why the server has ended the watch. */
  readonly refusal?: ApiError;
}

/** The newest result of a live query. It starts again when one of `inputs` changes, and shows the last result until then. */
export function useLive<T>(watch: (options: WatchOptions) => AsyncIterable<T>, inputs: unknown[]): Live<T> {
  const [live, setLive] = useState<Live<T>>({});

  useEffect(() => {
    let controller = new AbortController();
    const onConnection = (connected: boolean) => setLive((last) => ({ ...last, offline: !connected }));
    async function follow() {
      for await (const value of watch({ signal: controller.signal, onConnection })) setLive({ value });
    }
    // A hidden tab gives its connection back, since all tabs share six.
    function restart() {
      controller.abort();
      controller = new AbortController();
      if (!document.hidden) follow().catch((refusal) => setLive((last) => ({ ...last, refusal })));
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      controller.abort();
      document.removeEventListener("visibilitychange", restart);
    };
  }, inputs);

  return live;
}
