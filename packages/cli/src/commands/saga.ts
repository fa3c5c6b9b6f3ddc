import { BusinessError, type SagaDetails, type SagaFilter, type SagaOperations } from "@vicander/core";
import { suggest } from "@vicander/core/internal";
import { type Command, Option } from "commander";
import { partOf } from "../config/open.js";
import type { Invocation } from "../invocation.js";
import { oneLine, printTable } from "../terminal/terminal.js";
import { moment, shellWord } from "../terminal/wording.js";
import { AFTER_OPTION, JSON_OPTION, subcommand, wholeNumber } from "./declaring.js";

interface Flags {
  tenant?: string;
  actor?: string;
  reason?: string;
}

const SAGA_ARGUMENT = ["<saga>", "as `vic saga stats` shows it"] as const;
const KEY_ARGUMENT = ["<key>", "as `vic saga list` shows it"] as const;
const TENANT_OPTION = ["--tenant <tenant>", "only this tenant's instances"] as const;
const STATUSES = ["waiting", "running", "completed", "compensating", "aborted", "stuck"];
const ACTIONS = [
  ["retry", "Run what an instance is stuck on again, or else offer it its unclaimed events again"],
  ["skip", "Let a stuck instance go on without the step or compensation that fails"],
  ["abort", "Abort an instance, which runs its compensations"],
  ["dismiss", "Drop an instance's unclaimed events, once you have dealt with them by hand"],
] as const;

function withSagas<T>(invocation: Invocation, work: (sagas: readonly SagaOperations[]) => Promise<T>): Promise<T> {
  return invocation.connected((connection) => work(partOf(connection, "app")["~host"].sagas));
}

function withSaga<T>(invocation: Invocation, name: string, work: (saga: SagaOperations) => Promise<T>): Promise<T> {
  return withSagas(invocation, async (sagas) => {
    const found = sagas.find((saga) => saga.name === name);
    if (found) return work(found);
    const known = sagas.map((saga) => saga.name);
    throw new BusinessError("not_found", `The app has no saga ${JSON.stringify(name)}. ${suggest(name, known)}`);
  });
}

export function addSagaCommands(program: Command, invocation: Invocation): void {
  const saga = subcommand(program, "saga", "Look at sagas, and mend their instances", ["saga stats"]);

  subcommand(saga, "stats", "Count each saga's instances that have yet to end", ["saga stats"])
    .option(...TENANT_OPTION)
    .option(...JSON_OPTION)
    .action(({ tenant }: Flags) => stats(invocation, tenant));

  subcommand(saga, "list", "List a saga's instances, newest first", ["saga list shop.checkout --status stuck"])
    .argument(...SAGA_ARGUMENT)
    .addOption(new Option("--status <status>", "only those with this status").choices(STATUSES))
    .option("--unclaimed", "only those that hold events which no step took")
    .option(...TENANT_OPTION)
    .option("--limit <count>", "how many to show", wholeNumber(1, 100), 100)
    .option(...AFTER_OPTION)
    .option(...JSON_OPTION)
    .action((name: string, flags: SagaFilter) => list(invocation, name, flags));

  subcommand(saga, "inspect", "Show one instance, with its history", ["saga inspect shop.checkout 42"])
    .argument(...SAGA_ARGUMENT)
    .argument(...KEY_ARGUMENT)
    .option(...TENANT_OPTION)
    .option(...JSON_OPTION)
    .action(async (name: string, key: string, { tenant }: Flags) => {
      const found = await withSaga(invocation, name, (each) => each.inspect(key, { tenant }));
      if (!found) throw new BusinessError("not_found", "No instance has this key. `vic saga list` shows the keys.");
      invocation.report(found, () => printDetails(invocation, found));
    });

  for (const [verb, summary] of ACTIONS) {
    const command = subcommand(saga, verb, summary, [`saga ${verb} shop.checkout 42`])
      .argument(...SAGA_ARGUMENT)
      .argument(...KEY_ARGUMENT)
      .option(...TENANT_OPTION)
      .option("--actor <name>", "who you are, for the instance's history")
      .option(...JSON_OPTION)
      .action(async (name: string, key: string, { tenant, actor, reason }: Flags) => {
        const action = { tenant, actor, ...(reason !== undefined && { reason }) };
        const after = await withSaga(invocation, name, (each) => each[verb](key, action));
        invocation.report(after, () => invocation.say(`It is ${after.status}. A running worker does what follows.`));
      });
    if (verb === "abort") command.option("--reason <reason>", "why (default: operator)");
  }

  subcommand(saga, "diagram", "Print a saga as a Mermaid state diagram", ["saga diagram shop.checkout"])
    .argument(...SAGA_ARGUMENT)
    .action((name: string) => withSaga(invocation, name, async (each) => invocation.say(each.diagram())));
}

async function stats(invocation: Invocation, tenant: string | undefined): Promise<void> {
  const found = await withSagas(invocation, (sagas) => Promise.all(sagas.map((saga) => saga.stats({ tenant }))));
  invocation.report(found, () => {
    if (found.length === 0) return invocation.say("The app's store holds no saga.");
    printTable(
      invocation.stdout,
      ["SAGA", "WAITING", "RUNNING", "COMPENSATING", "STUCK", "UNCLAIMED"],
      found.map((each) => [each.name, each.waiting, each.running, each.compensating, each.stuck, each.unclaimed]),
    );
  });
}

async function list(invocation: Invocation, name: string, flags: SagaFilter): Promise<void> {
  const { status, unclaimed, tenant, limit, after } = flags;
  const page = await withSaga(invocation, name, (saga) => saga.list({ status, unclaimed, tenant, limit, after }));
  invocation.report(page, () => {
    if (page.entries.length === 0) return invocation.say("There are no such instances.");
    printTable(
      invocation.stdout,
      ["KEY", "TENANT", "STATUS", "REASON", "UNCLAIMED", "UPDATED AT"],
      page.entries.map((each) => [
        each.key,
        each.tenant,
        each.status,
        each.reason,
        each.unclaimed,
        moment(each.updatedAt),
      ]),
    );
    if (page.nextCursor) invocation.note(`There are more. Add --after ${shellWord(page.nextCursor)}`);
  });
}

function printDetails(invocation: Invocation, instance: SagaDetails): void {
  const { key, status, reason, error, state, timeouts, compensations, events, history } = instance;
  const lines = [
    `${key} is ${status}${reason === null ? "" : ` (${reason})`}.`,
    error && `Error: ${error}`,
    state && `State: ${JSON.stringify(state)}`,
    ...timeouts.map(({ name, dueAt }) => `Timeout: ${name} at ${moment(dueAt)}`),
    compensations.length > 0 && `Compensations: ${compensations.join(", ")}`,
    ...events.map(({ type, id, problem }) =>
      problem ? `Unclaimed: ${type} ${id}. ${problem}` : `Queued: ${type} ${id}`,
    ),
  ];
  invocation.say(`${lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n")}\n`);
  printTable(
    invocation.stdout,
    ["AT", "WHAT", "NAME", "CODE", "BY"],
    history.map(({ at, kind, name, code, actor }) => [moment(at), kind, name ?? null, code ?? null, actor ?? null]),
  );
}
