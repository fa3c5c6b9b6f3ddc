import { setTimeout as pause } from "node:timers/promises";
import type { DeliveryEngine } from "@vicander/core/internal";
import { detached } from "@vicander/runtime";
import { eventJson, eventOfRow } from "../storage/event-row.js";
import { arrayOf, type Tables } from "../storage/tables.js";

type Listener = Parameters<DeliveryEngine["watch"]>[0];

/** An event that has committed. With no id it stands for any of its type. */
export interface Commit {
  readonly type: string;
  readonly id?: string;
}

/** Apart from the workers' own, so that only nodes with watchers hear it. */
export const COMMITS_CHANNEL = "vicander_commits";
/** A notification holds 8,000 bytes, its sender and schema included. */
const MAX_BYTES = 7800;
const UUID_BYTES = 36;
const LOAD_GAP_MS = 50;
const MAX_LOADED = 2000;

export const typesOf = (commits: readonly Commit[]): string[] => [...new Set(commits.map(({ type }) => type))];

/** A line for each. If those do not fit, a line for each type; and if those do not, none, which stands for anything. */
export function linesOf(commits: readonly Commit[]): string[] {
  const ifFitting = (lines: string[]) => (Buffer.byteLength(lines.join("\n")) <= MAX_BYTES ? lines : undefined);
  const mayFit = commits.length * UUID_BYTES <= MAX_BYTES;
  const exact = mayFit ? ifFitting(commits.map(({ type, id = "" }) => `${id} ${type}`)) : undefined;
  return exact ?? ifFitting(typesOf(commits).map((type) => ` ${type}`)) ?? [];
}

/** Tells listeners of the events that commit, here and on other nodes. It reads those that one of them wants. */
export class CommitFeed {
  readonly #listeners = new Set<Listener>();
  readonly #unread = new Map<string, string>();
  #reading = false;
  #stopListening: (() => Promise<void>) | undefined;

  constructor(
    private readonly tables: Tables,
    private readonly sender: string,
    private readonly listens: boolean,
  ) {}

  watch(listener: Listener): () => void {
    this.#listeners.add(listener);
    // Whatever committed before it was listening has gone unheard.
    if (this.listens)
      this.#stopListening ??= this.tables.driver.listen(
        COMMITS_CHANNEL,
        (payload) => this.#hear(payload),
        () => this.#missed(),
      );
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#stopListening?.();
      this.#stopListening = undefined;
    };
  }

  note(commits: readonly Commit[]): void {
    if (this.#listeners.size === 0) return;
    const untold = new Set<string>();
    for (const { type, id } of commits) {
      if (![...this.#listeners].some((listener) => listener.wants(type))) continue;
      if (id && this.#unread.size < MAX_LOADED) this.#unread.set(id, type);
      else untold.add(type);
    }
    for (const type of untold) this.#missed(type);
    if (!this.#reading && this.#unread.size > 0) detached(() => this.#read());
  }

  #hear(payload: string): void {
    const [sender, schema, ...lines] = payload.split("\n");
    if (sender === this.sender || schema !== this.tables.schema) return;
    if (lines.length === 0) this.#missed();
    this.note(lines.map((line) => ({ id: line.slice(0, line.indexOf(" ")), type: line.slice(line.indexOf(" ") + 1) })));
  }

  #missed(type?: string): void {
    for (const listener of this.#listeners) detached(() => listener.missed(type));
  }

  /** The first is read at once, and whatever follows it closely shares the next statement. */
  async #read(): Promise<void> {
    this.#reading = true;
    const statement = `select ${eventJson("e")}::text as event from unnest($1::text::uuid[]) wanted,
      lateral (select * from ${this.tables.s}.domain_events where id = wanted limit 1) e`;
    while (this.#unread.size > 0 && this.#listeners.size > 0) {
      const unread = new Map(this.#unread);
      this.#unread.clear();
      try {
        const rows = await this.tables.statement<{ event: string }>(statement, [arrayOf([...unread.keys()])]);
        const events = rows.map(({ event }) => eventOfRow(JSON.parse(event)));
        for (const listener of this.#listeners) listener.committed(events.filter(({ type }) => listener.wants(type)));
      } catch {
        for (const type of new Set(unread.values())) this.#missed(type);
      }
      await pause(LOAD_GAP_MS, undefined, { ref: false });
    }
    this.#unread.clear();
    this.#reading = false;
  }
}
