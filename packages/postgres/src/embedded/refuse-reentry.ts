import type { PGlite } from "@electric-sql/pglite";
import { holding, refuseIfHeld } from "../driver/holding.js";

/**
 * Makes a call from inside the client's own transaction reject with `nested_run`, where it would wait for that
 * transaction without end. It changes the client, so it is only for one that we created.
 */
export function refuseReentry(client: PGlite): PGlite {
  const { query, exec, transaction } = client;
  const whenFree = async <T>(call: () => Promise<T>): Promise<T> => {
    refuseIfHeld(client);
    return call();
  };
  client.query = <Row>(...given: Parameters<typeof query>) => whenFree(() => (query<Row>).apply(client, given));
  client.exec = (...given) => whenFree(() => exec.apply(client, given));
  client.transaction = <T>(work: Parameters<typeof transaction<T>>[0]) =>
    whenFree(() => (transaction<T>).call(client, (opened) => holding(client, () => work(opened))));
  return client;
}
