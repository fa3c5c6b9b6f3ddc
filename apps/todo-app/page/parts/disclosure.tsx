import type { ComponentChildren } from "preact";

function closeOnEscape({ key, currentTarget: details }: KeyboardEvent & { currentTarget: HTMLDetailsElement }) {
  if (key !== "Escape") return;
  details.open = false;
  details.querySelector("summary")?.focus();
}

export const Disclosure = ({ summary, children }: { summary: string; children: ComponentChildren }) => (
  <details onKeyDown={closeOnEscape}>
    <summary>{summary}</summary>
    <div class="stack">{children}</div>
  </details>
);
