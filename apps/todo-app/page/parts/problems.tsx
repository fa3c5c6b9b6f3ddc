import type { ApiError } from "@vicander/client";
import type { Live } from "./use-live.js";

/** The domain's rules speak plainly already. These codes are the framework's, whose messages are for developers. */
const PLAIN: Record<string, string> = {
  changed_meanwhile: "Someone else has just changed this item, as shown above. Save again to make your change too",
  not_found: "That has been deleted",
  item_not_found: "That item has been deleted",
  forbidden: "You are not allowed to do that",
  invalid_type: "That cannot be read. Check it, and type it again",
  body_too_large: "That is too long",
};

/** Each thing that went wrong, in plain words, with the field that it is about if there is one. */
export function problemsOf({ status, code, message, violations }: ApiError): { field: unknown; text: string }[] {
  if (status === 0 || status >= 500 || code.endsWith("_conflict") || code === "stale_aggregate")
    return [{ field: undefined, text: "The server did not confirm that. Try again: it will not be done twice" }];
  if (code === "already_exists") return [{ field: "email", text: "That email address is already registered" }];
  const problems = violations.length > 0 ? violations : [{ code, message, path: [] }];
  return problems.map(({ code, message, path }) => ({ field: path[0], text: PLAIN[code] ?? message }));
}

function bringIntoView(element: HTMLElement | null) {
  element?.closest("details")?.setAttribute("open", "");
  element?.scrollIntoView({ block: "nearest" });
}

export const Problem = ({ id, texts }: { id?: string; texts: string[] }) =>
  texts.length === 0 ? null : (
    <p id={id} class="problem" role="alert" ref={bringIntoView}>
      {texts.join(". ")}
    </p>
  );

export const Failure = ({ error }: { error: ApiError | undefined }) => (
  <Problem texts={error ? problemsOf(error).map(({ text }) => text) : []} />
);

export const Banner = ({ live: { offline, refusal } }: { live: Live<unknown> }) =>
  offline || refusal ? (
    <p class="banner" role="alert">
      {refusal ? problemsOf(refusal)[0]?.text : "The server cannot be reached. Trying again…"}
    </p>
  ) : null;
