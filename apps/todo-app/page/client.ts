import { type Client, createClient } from "@vicander/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
// Only the type, so no server code reaches the browser.
import type { TodoApi } from "../src/interface/api.js";

export type TodoClient = Client<TodoApi>;
export type Overview = NonNullable<Awaited<ReturnType<TodoClient["queries"]["overview"]>>["value"]>;
export type List = Overview["lists"]["entries"][number];
export type Item = List["items"][number];

export interface Session {
  readonly workspace: string;
  readonly userId?: string;
}

export const DEFAULT_SESSION: Session = { workspace: "default" };

export const timeZone: string = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const clientFor = ({ workspace, userId }: Session): TodoClient =>
  createClient<TodoApi>({
    baseUrl: "/api",
    // A header holds only ASCII.
    headers: { "x-workspace": workspace.replace(/[^ -~]+/gu, encodeURIComponent), ...(userId && { "x-user": userId }) },
    timeoutMs: 5000,
    retries: 2,
  });

export const Api = createContext(clientFor(DEFAULT_SESSION));
export const useApi = (): TodoClient => useContext(Api);
