import { useEffect, useState } from "preact/hooks";
import { Account } from "../cards/account.js";
import { ListCard } from "../cards/list-card.js";
import { Notifications } from "../cards/notifications.js";
import { useApi } from "../client.js";
import { takeFocus } from "../parts/action.js";
import { Field, Form } from "../parts/form.js";
import { Banner } from "../parts/problems.js";
import { useLive } from "../parts/use-live.js";

const EVERY_LIST = { nameContains: "", page: 1 };

export function Desk({ workspace, userId, onLeave }: { workspace: string; userId: string; onLeave(): void }) {
  const { commands, watch } = useApi();
  const [shown, setShown] = useState(EVERY_LIST);
  const live = useLive((options) => watch.overview({ userId, ...shown, pageSize: 10 }, options), [shown]);
  const { value: overview, refusal } = live;
  const isDeleted = refusal?.code === "not_found";
  useEffect(() => {
    if (isDeleted) onLeave();
  }, [isDeleted]);

  const { page = 1, totalPages = 1 } = overview?.lists ?? {};
  const turnTo = (page: number) => setShown({ ...shown, page: Math.max(1, Math.min(page, totalPages)) });
  return (
    <div class="desk" tabIndex={-1} ref={takeFocus}>
      <Banner live={live} />
      <div class="who">
        <p>
          <b dir="auto">{overview?.user.name ?? "Loading…"}</b>
          <span class="quiet">
            {overview?.user.email} in <bdi>{workspace}</bdi>
          </span>
        </p>
        <button type="button" class="plain" onClick={onLeave}>
          Switch user
        </button>
      </div>
      {overview && (
        <>
          <Notifications overview={overview} />
          <div class="board">
            <div class="tools">
              <Form
                class="row bare"
                send={commands.create_list}
                read={(typed) => ({ ownerId: userId, name: typed("name") })}
                onDone={() => setShown(EVERY_LIST)}
              >
                <Field name="name" label="List name" placeholder="Name a new list" />
                <button type="submit">Create list</button>
              </Form>
              <input
                type="search"
                aria-label="Search lists"
                placeholder="Search lists"
                maxLength={200}
                dir="auto"
                value={shown.nameContains}
                onInput={({ currentTarget }) => setShown({ nameContains: currentTarget.value, page: 1 })}
              />
            </div>
            {overview.lists.entries.map((list) => (
              <ListCard key={list.id} list={list} overview={overview} />
            ))}
            {overview.lists.totalEntries === 0 && (
              <p class="empty">
                {shown.nameContains ? "No list has that in its name." : "No lists yet. Name one above to begin."}
              </p>
            )}
            {(totalPages > 1 || page > 1) && (
              <nav class="pages" aria-label="Pages of lists">
                <button type="button" class="plain" aria-disabled={page <= 1} onClick={() => turnTo(page - 1)}>
                  Newer
                </button>
                Page {page} of {totalPages}
                <button type="button" class="plain" aria-disabled={page >= totalPages} onClick={() => turnTo(page + 1)}>
                  Older
                </button>
              </nav>
            )}
          </div>
          <Account user={overview.user} />
        </>
      )}
    </div>
  );
}
