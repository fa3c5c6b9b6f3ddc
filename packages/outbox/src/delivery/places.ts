const TENANTS_KEPT = 32;

/** Where one series of picks has got to: the tenant that it served last, and its last stream in each that it served lately. */
export class Places {
  /** The latest last. */
  readonly #streams = new Map<string, string>();
  #tenant = "";

  /** As `pick` takes them. */
  get parameters(): [last: string, places: string] {
    return [this.#tenant, JSON.stringify(Object.fromEntries(this.#streams))];
  }

  moveTo(tenant: string, stream: string): void {
    this.#tenant = tenant;
    this.#streams.delete(tenant);
    this.#streams.set(tenant, stream);
    for (const [oldest] of this.#streams) if (this.#streams.size > TENANTS_KEPT) this.#streams.delete(oldest);
  }
}
