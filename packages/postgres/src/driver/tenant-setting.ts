import type { Statement } from "./connection.js";

/** The settings that a policy reads. Both are only ever set for one transaction, and so hold behind a pooler. */
export const TENANT = "vicander.tenant";
export const EVERY_TENANT = "vicander.every_tenant";

const SET = `select current_setting($1::text, true) as before, set_config($1::text, $2::text, true) as now`;

type Send = (text: string, parameters: readonly string[]) => Promise<unknown>;

/** Gives each statement of one transaction its tenant, and tells the server only of a change. No tenant is "". */
export class TenantSetting {
  /** `undefined` when it is not known. */
  #current: string | undefined;
  /** What the transaction had before the first change, if there has been one. */
  original: string | undefined;

  /** A transaction that is `joined` may come with a tenant of the user's own setting. */
  constructor(
    joined: boolean,
    private readonly send: Send,
  ) {
    this.#current = joined ? undefined : "";
  }

  /** The caller runs one statement at a time. */
  around<T>({ text, tenant, everyTenant }: Statement, execute: () => Promise<T>): Promise<T> {
    if (everyTenant) return this.#lifted(execute);
    if (this.original !== undefined && /^\s*rollback\b/i.test(text)) {
      this.forget();
      return execute();
    }
    return tenant === undefined || tenant === this.#current ? execute() : this.#change(tenant).then(execute);
  }

  /** Rolling back to a savepoint also takes the setting back. */
  forget(): void {
    if (this.original !== undefined) this.#current = undefined;
  }

  async #change(tenant: string): Promise<void> {
    const [{ before }] = Object(await this.send(SET, [TENANT, tenant]));
    this.original ??= before ?? "";
    this.#current = tenant;
  }

  /** If the statement fails, the rollback that must follow undoes the lift. */
  async #lifted<T>(execute: () => Promise<T>): Promise<T> {
    const [{ before }] = Object(await this.send(SET, [EVERY_TENANT, "on"]));
    const result = await execute();
    await this.send(SET, [EVERY_TENANT, before ?? ""]);
    return result;
  }
}
