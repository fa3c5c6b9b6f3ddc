import { detached } from "@vicander/runtime";
import { type Connector, ignore } from "./connection.js";

const RETRY_MS = 1000;

/** Listens until stopped, through failures to connect and lost connections. */
export function keepListening(
  connector: Connector,
  channel: string,
  onNotify: (payload: string) => void,
): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;
  let unlisten: (() => Promise<unknown>) | undefined;
  const retry = () => {
    unlisten = undefined;
    if (!stopped) timer = setTimeout(attempt, RETRY_MS).unref();
  };
  const notify = (payload: string) => {
    if (!stopped) detached(() => onNotify(payload));
  };
  const attempt = () => {
    connector.listen(channel, notify, retry).then((stop) => {
      if (stopped) stop().catch(ignore);
      else unlisten = stop;
    }, retry);
  };
  detached(attempt);
  // It does not wait for an attempt in flight, which may hang for as long as the connect timeout.
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await unlisten?.().catch(ignore);
  };
}
