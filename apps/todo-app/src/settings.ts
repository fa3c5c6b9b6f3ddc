import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Receivers } from "./infrastructure/relays.js";

// This file and the built program are both one folder below the app's own.
const inApp = (folder: string): string => fileURLToPath(new URL(`../${folder}`, import.meta.url));

export interface Settings {
  readonly port: number;
  /** Without one, the embedded database in `dataFolder` is used. */
  readonly databaseUrl: string | undefined;
  readonly dataFolder: string;
  readonly migrationsFolder: string;
  readonly pageFolder: string;
  readonly receivers: Receivers;
}

function readReceivers(env: NodeJS.ProcessEnv): Receivers {
  const [url, secret, natsUrl] = [env.TODO_WEBHOOK_URL, env.TODO_WEBHOOK_SECRET, env.TODO_NATS_URL].map((text) =>
    text?.trim(),
  );
  if (natsUrl && !URL.parse(natsUrl.includes("://") ? natsUrl : `nats://${natsUrl}`)?.hostname) {
    throw new Error("TODO_NATS_URL must look like nats://127.0.0.1:4222.");
  }
  if (url && !/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new Error("TODO_WEBHOOK_URL must look like https://example.com/hook.");
  }
  if (url && !secret) {
    throw new Error("TODO_WEBHOOK_URL needs TODO_WEBHOOK_SECRET. Make one with: echo whsec_$(openssl rand -base64 32)");
  }
  return { webhook: url && secret ? { url, secret } : undefined, natsUrl };
}

/** A variable that is set but blank counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const port = env.PORT?.trim() || "4000";
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`PORT is ${JSON.stringify(port)}. Set it to a number up to 65535, or to 0 for any free port.`);
  }
  const databaseUrl = env.DATABASE_URL?.trim() || undefined;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error("DATABASE_URL must look like postgres://user:password@host/database. Unset it to use PGlite.");
  }
  return {
    port: Number(port),
    databaseUrl,
    dataFolder: resolve(env.TODO_DATA_DIR?.trim() || inApp(".data")),
    migrationsFolder: inApp("migrations"),
    pageFolder: inApp("public"),
    receivers: readReceivers(env),
  };
}
