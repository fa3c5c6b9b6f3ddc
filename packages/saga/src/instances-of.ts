import type { SagaOperations } from "@vicander/core";
import { definitionError, type Host, suggest } from "@vicander/core/internal";

/**
 * What an operator can do with a saga's instances. The app need not be started, nor list the saga as a handler.
 *
 * @example const { entries } = await instancesOf(app, Checkout).list({ status: "stuck" });
 */
export function instancesOf(app: { readonly "~host": Host }, saga: { readonly name: string } | string): SagaOperations {
  const sagas = app?.["~host"]?.sagas;
  if (!sagas) throw definitionError("instancesOf() takes the result of createApp(), and then a saga.");
  const name = typeof saga === "string" ? saga : String(saga?.name);
  const found = sagas.find((each) => each.name === name);
  if (found) return found;
  const known = sagas.map((each) => each.name);
  throw definitionError(`The app's store has no table for the saga "${name}". ${suggest(name, known)}`);
}
