import { type Overview, useApi } from "../client.js";
import { Action } from "../parts/action.js";
import { Disclosure } from "../parts/disclosure.js";

const TIERS = [
  { code: "newbie", name: "Newbie", goal: "1 item" },
  { code: "beginner", name: "Beginner", goal: "10 items" },
  { code: "performer", name: "Performer", goal: "30 items" },
];

export function Account({ user }: { user: Overview["user"] }) {
  const { commands } = useApi();
  return (
    <section class="card account" aria-label="Account" tabIndex={-1}>
      <div class="heading">
        <h2>Achievements</h2>
        <span class="quiet">{user.completedTasks} completed</span>
      </div>
      <ul class="tiers">
        {TIERS.map(({ code, name, goal }) => (
          <li key={code} class={user.achievements.some((earned) => earned.code === code) ? "earned" : ""}>
            <b>{name}</b> <span>{goal}</span>
          </li>
        ))}
      </ul>
      <Disclosure summary="Delete account">
        <p class="quiet">This removes you and the lists that you own, for their members too. It cannot be undone.</p>
        <Action class="danger" send={commands.delete_account} input={{ userId: user.id }}>
          Delete for good
        </Action>
      </Disclosure>
    </section>
  );
}
