import { render } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Api, clientFor, DEFAULT_SESSION, type Session } from "./client.js";
import { Desk } from "./screens/desk.js";
import { SignIn } from "./screens/sign-in.js";

/** Each tab has its own user, and a new one starts with the last that was chosen. */
const stores = [sessionStorage, localStorage];

function App() {
  const [session, setSession] = useState<Session>(() =>
    JSON.parse(sessionStorage.getItem("session") ?? localStorage.getItem("session") ?? JSON.stringify(DEFAULT_SESSION)),
  );
  const client = useMemo(() => clientFor(session), [session]);
  const { workspace, userId } = session;

  function switchTo(next: Session) {
    for (const store of stores) store.setItem("session", JSON.stringify(next));
    setSession(next);
  }

  // The key gives each session new components, so a late answer for the last user has nowhere to show.
  return (
    <Api value={client} key={`${workspace}/${userId}`}>
      {userId ? (
        <Desk workspace={workspace} userId={userId} onLeave={() => switchTo({ workspace })} />
      ) : (
        <SignIn workspace={workspace} onChoose={switchTo} />
      )}
    </Api>
  );
}

for (const main of document.getElementsByTagName("main")) render(<App />, main);
