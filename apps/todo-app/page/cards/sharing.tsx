import { type List, type Overview, useApi } from "../client.js";
import { Disclosure } from "../parts/disclosure.js";
import { Field, Form } from "../parts/form.js";

const STANDING = {
  pending: "invited",
  accepted: "member",
  declined: "declined",
  expired: "expired",
  failed: "no seat left",
};

export function Sharing({ list, overview: { user, owners, invitations } }: { list: List; overview: Overview }) {
  const { commands } = useApi();
  const isOwner = list.ownerId === user.id;
  const owner = owners.find(({ id }) => id === list.ownerId);
  // An address that was invited again shows once, with the latest outcome.
  const statuses = new Map(
    invitations.filter(({ listId }) => listId === list.id).map(({ email, status }) => [email, status]),
  );
  return (
    <Disclosure summary={isOwner ? `Share · ${list.seats.length} of 5 seats taken` : `Shared by ${owner?.name}`}>
      <ul class="people" aria-live="polite">
        <li>
          {owner?.email} <span class="tag">owner</span>
        </li>
        {[...statuses].map(([email, status]) => (
          <li key={email}>
            {email} <span class={`tag ${status}`}>{STANDING[status]}</span>
          </li>
        ))}
      </ul>
      {isOwner && (
        <Form class="row" send={commands.invite} read={(typed) => ({ listId: list.id, email: typed("email") })}>
          <Field name="email" label="Email to invite" inputMode="email" autocapitalize="off" />
          <button type="submit" class="plain">
            Invite
          </button>
        </Form>
      )}
    </Disclosure>
  );
}
