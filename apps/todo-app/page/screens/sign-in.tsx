import { useState } from "preact/hooks";
import { DEFAULT_SESSION, type Session, useApi } from "../client.js";
import { takeFocus } from "../parts/action.js";
import { Field, Form } from "../parts/form.js";
import { Banner } from "../parts/problems.js";
import { useLive } from "../parts/use-live.js";

export function SignIn({ workspace, onChoose }: { workspace: string; onChoose(session: Session): void }) {
  const { commands, watch } = useApi();
  const [contains, setContains] = useState("");
  const users = useLive((options) => watch.search_users({ contains, limit: 8 }, options), [contains]);

  function openWorkspace(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    onChoose({
      workspace: String(new FormData(event.currentTarget).get("workspace")).trim() || DEFAULT_SESSION.workspace,
    });
  }

  return (
    <div class="sign-in" tabIndex={-1} ref={takeFocus}>
      <Banner live={users} />
      <section class="card">
        <h2>Sign up</h2>
        <Form
          class="stack"
          send={commands.onboard_user}
          read={(typed) => ({ name: typed("name"), email: typed("email") })}
          onDone={({ user }) => onChoose({ workspace, userId: user.id })}
        >
          <Field name="name" label="Name" autocomplete="name" />
          <Field name="email" label="Email" autocomplete="email" inputMode="email" autocapitalize="off" />
          <button type="submit">Sign up</button>
        </Form>
      </section>
      <section class="card">
        <h2>Continue as</h2>
        <input
          type="search"
          aria-label="Search users"
          placeholder="Search by name or email"
          maxLength={254}
          dir="auto"
          onInput={({ currentTarget }) => setContains(currentTarget.value)}
        />
        <ul class="users">
          {users.value?.entries.map(({ id, name, email }) => (
            <li key={id}>
              <button type="button" onClick={() => onChoose({ workspace, userId: id })}>
                <bdi>{name}</bdi> <small>{email}</small>
              </button>
            </li>
          ))}
        </ul>
        {users.value?.entries.length === 0 && (
          <p class="quiet">{contains ? "Nobody matches." : "Nobody has signed up yet."}</p>
        )}
        {users.value?.nextCursor && <p class="quiet">There are more. Search to find them.</p>}
      </section>
      <section class="card workspace">
        <form class="row" onSubmit={openWorkspace}>
          <Field name="workspace" label="Workspace" defaultValue={workspace} maxLength={40} autocapitalize="off" />
          <button type="submit" class="plain">
            Open
          </button>
        </form>
        <p class="quiet">Each workspace has its own users and lists. Type a new name to start one.</p>
      </section>
    </div>
  );
}
