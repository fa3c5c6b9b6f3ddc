import {
  type FaultProxy,
  type PostgresServer,
  startFaultProxy,
  startPostgres,
  startStandby,
} from "@vicander/tooling/test";

/** The run's database server, behind two addresses: one whose network can fail, and one for the audit. */
export class Cluster implements AsyncDisposable {
  private constructor(
    public primary: PostgresServer,
    readonly network: FaultProxy,
    readonly auditsNetwork: FaultProxy,
  ) {}

  static async start(): Promise<Cluster> {
    const primary = await startPostgres();
    return new Cluster(primary, await startFaultProxy(primary.url), await startFaultProxy(primary.url));
  }

  async restart(how: "fast" | "crash"): Promise<void> {
    await this.primary.stop(how);
    await this.primary.start();
  }

  /** Gives the primary a synchronous standby, kills it once `underLoad` resolves, and moves both addresses. */
  async failOver(underLoad: () => Promise<unknown>): Promise<void> {
    const former = this.primary;
    const standby = await startStandby(former);
    this.primary = standby;
    await underLoad().finally(() => former[Symbol.asyncDispose]());
    await standby.promote();
    for (const proxy of [this.network, this.auditsNetwork]) proxy.moveTo(standby.url);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const part of [this.network, this.auditsNetwork, this.primary]) await part[Symbol.asyncDispose]();
  }
}
