import type { ComponentChildren } from "preact";

function closeOnEscape(event: KeyboardEvent & { currentTarget: HTMLDetailsElement }) {
  const { key, currentTarget: details } = event;
  if (key !== "Escape" || !details.open) return;
  event.stopPropagation();
  details.open = false;
  details.querySelector("summary")?.focus();
}

export const Disclosure = ({ summary, children }: { summary: string; children: ComponentChildren }) => (
  <details onKeyDown={closeOnEscape}>
    <summary>{summary}</summary>
    <div class="stack">{children}</div>
  </details>
);
