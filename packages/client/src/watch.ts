import { attempt, backOff, mayPass, type Settings } from "./attempt.js";
import { ApiError } from "./errors.js";
import type { WatchOptions } from "./options.js";

/** Over two of the server's heartbeats. */
const SILENCE_MS = 60_000;

/** Resolves with why the stream ended. */
async function readStream({ body }: Response, allow: (ms: number) => void, onResult: (text: string) => void) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = (await reader?.read())?.value;
    if (chunk === undefined) throw new Error("The stream ended.");
    allow(SILENCE_MS);
    const messages = (rest + chunk).split("\n\n");
    rest = messages.pop() ?? "";
    for (const message of messages) {
      const [, isProblem, text] = /^(event: problem\n)?data: (.*)/s.exec(message) ?? [];
      if (text && isProblem) return new ApiError(JSON.parse(text));
      if (text) onResult(text);
    }
  }
}

/** Connects again and again, until the server refuses or the signal aborts. */
async function follow(path: string, body: string, settings: Settings & WatchOptions, onResult: (text: string) => void) {
  let failures = 0;
  const heard = (text: string) => {
    if (failures > 0) settings.onConnection?.(true);
    failures = 0;
    onResult(text);
  };
  for (;;) {
    const headers = { accept: "text/event-stream" };
    const error = await attempt(settings, { path, body, headers, read: (...given) => readStream(...given, heard) });
    // A token that ran out while watching may have been renewed since.
    const isStale = error.status === 401 && failures === 0;
    if (!isStale && !mayPass(error) && error.status < 500) throw error;
    if (failures === 0) settings.onConnection?.(false);
    await backOff(error, failures++, settings.signal);
  }
}

/** The stream is read apart from the loop, so a slow loop skips to the newest result. */
export async function* watch(path: string, body: string, settings: Settings & WatchOptions): AsyncGenerator<unknown> {
  const { signal } = settings;
  const controller = new AbortController();
  const stop = () => controller.abort();
  let newest: string | undefined;
  let shown: string | undefined;
  let failure: [unknown] | undefined;
  let wake = () => {};
  if (signal?.aborted) return;
  signal?.addEventListener("abort", stop);
  follow(path, body, { ...settings, signal: controller.signal }, (text) => {
    newest = text;
    wake();
  }).catch((error) => {
    failure = [error];
    wake();
  });
  try {
    while (!signal?.aborted) {
      if (failure) throw failure[0];
      if (newest && newest !== shown) {
        shown = newest;
        yield JSON.parse(shown);
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    stop();
    signal?.removeEventListener("abort", stop);
  }
}
