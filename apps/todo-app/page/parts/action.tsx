import type { ComponentChildren } from "preact";
import { Failure } from "./problems.js";
import { type Send, useCommand } from "./use-command.js";

interface ActionProps<Input> {
  class?: string;
  label?: string;
  send: Send<Input, unknown>;
  input: NoInfer<Input>;
  children: ComponentChildren;
}

/** A button for a command that removes the button. Focus moves to its section, so that the keyboard keeps its place. */
export function Action<Input>({ send, input, label, ...props }: ActionProps<Input>) {
  const { run, error } = useCommand(send);

  function press({ currentTarget: button, detail: clicks }: MouseEvent & { currentTarget: HTMLElement }) {
    // The second half of a double click may land on the next row, which has moved up.
    if (clicks > 1) return;
    button.closest("section")?.focus({ preventScroll: true });
    run(input);
  }

  return (
    <>
      <button type="button" class={props.class} aria-label={label} onClick={press}>
        {props.children}
      </button>
      <Failure error={error} />
    </>
  );
}

/** As a `ref`, it gives an element the focus when it appears. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
