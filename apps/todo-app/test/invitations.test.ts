import { advanceTime } from "@vicander/testing";
import { describe, expect, test } from "vitest";
import { openTodo, STORES } from "./in-process.js";

const DAY = 86_400_000;

describe.each(STORES)("an invitation, on %s", (store) => {
  async function open() {
    const todo = await openTodo(store);
    const [ann, bob] = [await todo.signUp("Ann"), await todo.signUp("Bob")];
    const { listId } = ann;
    return {
      ...todo,
      ann,
      bob,
      invite: (email: string, more = {}) => ann.call("invite", { listId, email, ...more }),
      statusOf: async (invitation) => (await ann.call("invitation", invitation)).status,
      members: async () =>
        (await ann.call("lists_of_owner", { ownerId: ann.id })).entries[0].seats.map(({ memberId }) => memberId),
    };
  }

  test("reserves a seat, notifies, and makes a member for good", async () => {
    const { app, ann, bob, invite, statusOf, members } = await open();
    const invitation = await invite(" Bob@Example.com ");
    await app.drain();
    expect([await statusOf(invitation), await members()]).toEqual(["pending", [null]]);
    expect(await bob.notifications()).toMatchObject([
      { kind: "invitation", invitationId: invitation.id, listId: ann.listId },
    ]);

    await bob.call("accept_invitation", invitation);
    await advanceTime(app, 8 * DAY);
    expect([await statusOf(invitation), await members()]).toEqual(["accepted", [bob.id]]);
    expect(await bob.refusal("decline_invitation", invitation)).toEqual([422, "invitation_closed"]);
  });

  test("can be answered before its saga has started", async () => {
    const { app, signUp, bob, invite, members } = await open();
    const cy = await signUp("Cy");
    await bob.call("accept_invitation", await invite(bob.email));
    await cy.call("decline_invitation", await invite(cy.email));
    await app.drain();
    expect(await members()).toEqual([bob.id]);
    expect(await app.health()).toMatchObject({ findings: [] });
  });

  test("frees its seat when it is declined, and can then be sent again", async () => {
    const { app, ann, bob, invite, statusOf, members } = await open();
    const invitation = await invite(bob.email);
    await app.drain();
    for (const email of [bob.email, ann.email])
      expect(await ann.refusal("invite", { listId: ann.listId, email })).toEqual([422, "already_invited"]);
    await bob.call("decline_invitation", invitation);
    await app.drain();
    expect([await statusOf(invitation), await members()]).toEqual(["declined", []]);
    expect(await statusOf(await invite(bob.email))).toBe("pending");
  });

  test("expires after its time, which is seven days unless it says otherwise", async () => {
    const { app, bob, invite, statusOf, members } = await open();
    const [short, usual] = [await invite(bob.email, { expiresInSeconds: 600 }), await invite("cy@example.com")];
    await advanceTime(app, 7 * DAY - 600_000);
    expect([await statusOf(short), await statusOf(usual), await members()]).toEqual(["expired", "pending", [null]]);
    await advanceTime(app, 600_000);
    expect([await statusOf(usual), await members()]).toEqual(["expired", []]);
    expect(await bob.refusal("accept_invitation", short)).toEqual([422, "invitation_closed"]);
    expect(await app.health()).toMatchObject({ findings: [] });
  });

  test("fails when five others have the seats, however they race", async () => {
    const { app, bob, invite, statusOf, members } = await open();
    const racing = await Promise.all([..."1234567"].map((n) => invite(`guest${n}@example.com`)));
    await app.drain();
    expect((await Promise.all(racing.map(statusOf))).sort()).toEqual(["failed", "failed", ...Array(5).fill("pending")]);

    const late = await invite(bob.email);
    expect(await bob.refusal("accept_invitation", late)).toEqual([422, "no_seat_left"]);
    await app.drain();
    expect([await statusOf(late), await bob.notifications(), await members()]).toEqual([
      "failed",
      [],
      Array(5).fill(null),
    ]);
    expect(await app.health()).toMatchObject({ findings: [] });
  });

  test("waits for someone who has yet to register, and tells them once", async () => {
    const { app, script, signUp, invite, members } = await open();
    const invitation = await invite("cy@example.com");
    await app.drain();
    expect(await script.refusal("accept_invitation", invitation)).toEqual([422, "not_registered"]);
    await invite("di@example.com");
    const [cy, di] = [await signUp("Cy"), await signUp("Di")];
    await app.drain();
    for (const { notifications } of [cy, di]) expect(await notifications()).toMatchObject([{ kind: "invitation" }]);
    await script.call("accept_invitation", invitation);
    expect(await members()).toContain(cy.id);
  });
});
