import { type Overview, useApi } from "../client.js";
import { Action } from "../parts/action.js";
import { showTime } from "../parts/dates.js";

const HEADINGS = { reminder: "Reminder", invitation: "Invitation to a list", digest: "Daily digest" };

export function Notifications({ overview: { notifications, invitations } }: { overview: Overview }) {
  const { commands } = useApi();
  return (
    <section class="card notifications" aria-label="Notifications" tabIndex={-1}>
      <h2>Notifications</h2>
      {notifications.length === 0 && <p class="quiet">Reminders, invitations and a daily digest show here.</p>}
      <ul aria-live="polite">
        {notifications.map(({ id, kind, text, createdAt, invitationId }) => {
          const invitation = invitations.find(({ id }) => id === invitationId);
          return (
            <li key={id}>
              <p class="quiet">
                {HEADINGS[kind]} · {showTime(createdAt)}
              </p>
              <p dir="auto">{text}</p>
              {invitation?.status === "pending" ? (
                <div class="row">
                  <Action send={commands.accept_invitation} input={{ id: invitation.id }}>
                    Accept
                  </Action>
                  <Action class="plain" send={commands.decline_invitation} input={{ id: invitation.id }}>
                    Decline
                  </Action>
                </div>
              ) : (
                invitation && <span class="tag">{invitation.status}</span>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
