import type { Logger } from "@vicander/core";
import { checkOptions, definitionError, option } from "@vicander/core/internal";
import type { Outbox } from "@vicander/outbox";
import { safeLogger } from "@vicander/runtime";
import { Gate, Refusal } from "@vicander/serving";
import { type AuthorizeOperator, accessOf, actorOf } from "./access.js";
import { actionOf, reportFor } from "./actions/actions.js";
import { Once } from "./actions/once.js";
import { type Address, chosenTenant, linkTo, readAddress } from "./address.js";
import { declaredBy } from "./declared.js";
import { placeOfId } from "./pages/events.js";
import { problemOf, problemPage } from "./pages/problem.js";
import { layout } from "./parts/layout.js";
import { pageResponse, redirectResponse } from "./responses.js";
import { sagaViews, tenantView } from "./tenant-view.js";
import { viewOf } from "./views.js";
import type { Admitted } from "./visit.js";

const OWNER = "createDashboard()";
const METHODS = ["GET", "HEAD", "POST"];

export interface DashboardOptions {
  /** Required. `() => true` lets in whoever can reach the port, and is meant for development. */
  readonly authorize: AuthorizeOperator;
  /** Names who takes an action, for the log and a saga's history. A throw refuses the action. Default: `dashboard`. */
  readonly actor?: ((request: Request) => string | undefined | Promise<string | undefined>) | undefined;
  /** Nobody may take an action. Default: `false`. */
  readonly readOnly?: boolean | undefined;
  /** The names this server answers to beside loopback, such as `ops.example.com`, on any port. */
  readonly allowedHosts?: readonly string[] | undefined;
  /** Shown on every page, to tell one system from another. Default: `Vicander`. */
  readonly title?: string | undefined;
  /** How long a page or an action may wait for the database. Default: 15,000. */
  readonly timeoutMs?: number | undefined;
  /** Hears of each action, at info, and of failed requests. Default: both on standard error. */
  readonly logger?: Logger | undefined;
}

export interface Dashboard {
  /** Answers every request, and never rejects. It can be passed on without its object. */
  readonly fetch: (request: Request) => Promise<Response>;
}

function checkArguments(outbox: Outbox, options: DashboardOptions): void {
  if (typeof outbox?.deadLetters !== "function") {
    throw definitionError(`${OWNER} takes the result of createOutbox() as its first argument.`);
  }
  // JavaScript may leave the options out, and is then told of `authorize`.
  checkOptions(OWNER, options ?? {}, {
    authorize: option.required(
      option.callback,
      'authorize: a function from the request to true, "read" or false. For development, use () => true',
    ),
    actor: option.callback,
    readOnly: option.flag,
    allowedHosts: option.list,
    title: option.any,
    timeoutMs: option.integer(1),
    logger: option.any,
  });
}

/**
 * The operator's pages for an outbox, which need not be started. They differ only in their query string and hold their
 * own assets, so one route at any path serves them all.
 *
 * @example
 * const dashboard = createDashboard(outbox, { authorize: (request) => isOperator(request) });
 * hono.all("/admin", (c) => dashboard.fetch(c.req.raw));
 */
export function createDashboard(outbox: Outbox, options: DashboardOptions): Dashboard {
  checkArguments(outbox, options);
  const { authorize, readOnly = false, allowedHosts, title = "Vicander", timeoutMs = 15_000 } = options;
  const logger = safeLogger(options.logger);
  // The default logger drops info, and an action must leave a record.
  const record = options.logger ? logger.info : logger.warn;
  const once = new Once<Address>();

  const inTime = <T>(work: () => Promise<T>) => outbox["~within"]?.(timeoutMs, work) ?? work();

  /** Resolves with the page that reports the action. */
  async function act(request: Request, admitted: Admitted): Promise<Address> {
    const { address, tenant } = admitted;
    const action = actionOf(address);
    const actor = await actorOf(options.actor, request, logger);
    const log = (fields: object) =>
      record({ actor, ...(tenant && { tenant }), ...fields }, `dashboard ${address.action}`);
    const perform = () => action.perform(admitted, { actor, log });
    const next = await (address.once ? once.run(JSON.stringify([actor, tenant, address]), perform) : perform());
    return { ...next, done: address.action };
  }

  async function show(admitted: Admitted): Promise<Response> {
    const { search } = admitted.address;
    if (search) return redirectResponse(linkTo(await placeOfId(admitted, search)));
    const view = viewOf(admitted.address);
    const look = async () => ({ ...admitted, stats: await admitted.outbox.stats({ estimate: true }) });
    // The report is read first: once it finds a replay ended the browser stops looking, so nothing else may be older.
    const report = admitted.address.done ? await reportFor(await look()) : undefined;
    const visit = await look();
    return pageResponse(layout(title, visit, await view(visit), report));
  }

  async function respond(request: Request, address: Address): Promise<Response> {
    Gate.checkHost(request, allowedHosts);
    if (!METHODS.includes(request.method)) {
      throw new Refusal(405, "method_not_allowed", "Use GET or POST.", { allow: METHODS.join(", ") });
    }
    const posted = request.method === "POST";
    if (posted) Gate.checkCrossSite(request);
    const access = await accessOf(authorize, request, logger);
    if (!("writable" in access)) return access;

    const writable = access.writable && !readOnly;
    if (!writable && (posted || address.view === "confirm")) {
      throw new Refusal(403, "forbidden", "Your access is read-only, so you cannot change anything.");
    }
    const confined = access.confinedTo !== undefined;
    const tenant = access.confinedTo ?? address.tenant;
    const admitted = {
      outbox: tenantView(outbox, tenant),
      sagas: sagaViews(outbox, tenant, timeoutMs),
      declared: declaredBy(outbox),
      tenant,
      confined,
      address,
      writable,
    };
    return chosenTenant.run(confined ? undefined : tenant, async () =>
      posted ? redirectResponse(linkTo(await act(request, admitted))) : show(admitted),
    );
  }

  return {
    async fetch(request) {
      const address = readAddress(new URL(request.url).search);
      const response = await inTime(() => respond(request, address)).catch((error: unknown) => {
        const problem = problemOf(error);
        if (problem.status >= 500) logger.error({ err: error }, "dashboard request failed");
        return pageResponse(problemPage(problem, address, request.method === "POST"), problem.status, problem.headers);
      });
      return request.method === "HEAD" ? new Response(null, response) : response;
    },
  };
}
