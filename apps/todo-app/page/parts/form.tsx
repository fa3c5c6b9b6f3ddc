import type { ApiError } from "@vicander/client";
import { type ComponentChildren, createContext, type InputHTMLAttributes } from "preact";
import { useContext, useId, useRef } from "preact/hooks";
import { Problem, problemsOf } from "./problems.js";
import { type Send, useCommand } from "./use-command.js";

const Problems = createContext<ReturnType<typeof problemsOf>>([]);

interface FormProps<Input, Value> {
  class: string;
  send: Send<Input, Value>;
  /** Makes the command's input from what is typed in each field. */
  read(typed: (field: string) => string): NoInfer<Input>;
  /** Whether the fields keep their text after a success. What was typed since the press is always kept. */
  keep?: boolean;
  onDone?(value: Value, sent: { texts: Record<string, string>; typedOn: boolean }): void;
  onFailure?(error: ApiError): void;
  onCancel?(): void;
  children: ComponentChildren;
}

/** The page holds no rules of its own. It shows the server's beside their fields, and any other beside the first. */
export function Form<Input, Value>({
  send,
  read,
  keep,
  onDone,
  onFailure,
  onCancel,
  ...props
}: FormProps<Input, Value>) {
  const { run, error, dismiss } = useCommand(send);
  const form = useRef<HTMLFormElement>(null);
  const inputs = () => [...(form.current?.querySelectorAll<HTMLInputElement>("[name]") ?? [])];
  const typed = () => new Map(inputs().map(({ name, value }) => [name, value]));

  async function submit(event: Event) {
    event.preventDefault();
    const sent = typed();
    // The text stays until it is saved. Selected, it gives way to whatever is typed next.
    const [first] = inputs();
    if (document.activeElement === first) first?.select();
    const result = await run(read((field) => sent.get(field) ?? ""));
    if (!result) return;
    if (first && first.value === sent.get(first.name)) first.selectionStart = first.value.length;
    if (!result.ok) return onFailure?.(result.error);
    const untouched = inputs().filter(({ name, value }) => value === sent.get(name));
    for (const input of untouched) if (!keep) input.value = input.dataset.initial ?? "";
    onDone?.(result.value, { texts: Object.fromEntries(sent), typedOn: untouched.length < sent.size });
  }

  function cancelOnEscape({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    form.current?.reset();
    dismiss();
    onCancel?.();
  }

  const names = [...typed().keys()];
  const problems = (error ? problemsOf(error) : []).map(({ field, text }) => ({
    field: names.find((name) => name === field) ?? names[0],
    text,
  }));
  return (
    <form ref={form} class={props.class} onSubmit={submit} onKeyDown={cancelOnEscape}>
      <Problems value={problems}>{props.children}</Problems>
    </form>
  );
}

type FieldProps = InputHTMLAttributes<HTMLInputElement> & { name: string; label: string };

export function Field({ label, ...input }: FieldProps) {
  const id = useId();
  const texts = useContext(Problems).flatMap(({ field, text }) => (field === input.name ? text : []));
  return (
    <div class={`field ${input.name}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        aria-invalid={texts.length > 0}
        aria-describedby={`${id}-problem`}
        {...input}
      />
      <Problem id={`${id}-problem`} texts={texts} />
    </div>
  );
}
