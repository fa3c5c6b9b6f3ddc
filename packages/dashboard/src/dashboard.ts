import type { Logger } from "@vicander/core";
import { checkOptions, definitionError, option } from "@vicander/core/internal";
import type { Outbox } from "@vicander/outbox";
import { safeLogger } from "@vicander/runtime";
import { Gate, Refusal } from "@vicander/serving";
import { type AuthorizeOperator, accessOf } from "./access.js";
import { chosenTenant, readAddress } from "./address.js";
import { problemOf, problemPage } from "./pages/problem.js";
import { actOnInstance } from "./pages/saga-action.js";
import { layout } from "./parts/layout.js";
import { resolveSelection } from "./resolution.js";
import { pageResponse, redirectResponse } from "./responses.js";
import { sagaViews, tenantView } from "./tenant-view.js";
import { viewOf } from "./views.js";

const OWNER = "createDashboard()";
const METHODS = ["GET", "HEAD", "POST"];

export interface DashboardOptions {
  /** Required. `() => true` lets in whoever can reach the port, and is meant for development. */
  readonly authorize: AuthorizeOperator;
  /** Nobody may replay, discard or mend a saga. Default: `false`. */
  readonly readOnly?: boolean | undefined;
  /** The names this server answers to beside loopback, such as `ops.example.com`, on any port. */
  readonly allowedHosts?: readonly string[] | undefined;
  /** Shown on every page, to tell one system from another. Default: `Vicander`. */
  readonly title?: string | undefined;
  /** How long a page or an action may wait for the database. Default: 15,000. */
  readonly timeoutMs?: number | undefined;
  /** Hears of each replay and discard, and of failed requests. Default: warnings and errors on standard error. */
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

  const inTime = <T>(work: () => Promise<T>) => outbox["~within"]?.(timeoutMs, work) ?? work();

  async function respond(request: Request): Promise<Response> {
    Gate.checkHost(request, allowedHosts);
    if (!METHODS.includes(request.method)) {
      throw new Refusal(405, "method_not_allowed", "Use GET or POST.", { allow: METHODS.join(", ") });
    }
    const posted = request.method === "POST";
    if (posted) Gate.checkCrossSite(request);
    const access = await accessOf(authorize, request, logger);
    if (!("writable" in access)) return access;

    const address = readAddress(request);
    const writable = access.writable && !readOnly;
    if (!writable && (posted || address.view === "confirm" || address.view === "saga-action")) {
      throw new Refusal(403, "forbidden", "Your access is read-only, so you cannot change anything.");
    }
    const confined = access.confinedTo !== undefined;
    const tenant = access.confinedTo ?? address.tenant;
    const sagas = sagaViews(outbox, tenant, timeoutMs);
    const asked = { outbox: tenantView(outbox, tenant), sagas, tenant, confined, address, writable };
    return chosenTenant.run(confined ? undefined : tenant, async () => {
      const act = address.view === "saga-action" ? actOnInstance : resolveSelection;
      if (posted) return redirectResponse(await act(asked, logger));
      const view = viewOf(address);
      const visit = { ...asked, stats: await asked.outbox.stats() };
      return pageResponse(layout(title, visit, await view(visit)));
    });
  }

  return {
    async fetch(request) {
      const response = await inTime(() => respond(request)).catch((error: unknown) => {
        const problem = problemOf(error);
        if (problem.status >= 500) logger.error({ err: error }, "dashboard request failed");
        return pageResponse(problemPage(problem), problem.status, problem.headers);
      });
      return request.method === "HEAD" ? new Response(null, response) : response;
    },
  };
}
