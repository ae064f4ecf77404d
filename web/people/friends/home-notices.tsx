import { Eye, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { count, list } from "#language/grammar.ts";
import type { Waiting } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { CardNotice, whatAndWhere } from "./card-notice.tsx";

/** Cards to accept, invitations, friend requests and rounds to watch. */
export function HomeNotices({ cards, friendRequests, watchable }: Waiting): ReactNode {
  return (
    <>
      {cards.map((card) => (
        <CardNotice key={card.id} card={card} />
      ))}
      {friendRequests > 0 && (
        <ButtonLink to="/profile" variant="soft">
          <UserPlus /> {count(friendRequests, "friend request")}
        </ButtonLink>
      )}
      {watchable.length > 0 && (
        <Card title={t("Friends on the Course")}>
          <ul className="flex flex-col gap-3">
            {watchable.map((round) => (
              <li key={round.id} className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <div className="min-w-0 flex-[1_1_8rem]">
                  <p className="font-semibold">{list(round.friends)}</p>
                  <Hint>{whatAndWhere(round)}</Hint>
                </div>
                <ButtonLink
                  to={`/watch?round=${round.id}`}
                  variant="soft"
                  size="small"
                  aria-label={t`Watch ${list(round.friends)}`}
                >
                  <Eye /> {t("Watch")}
                </ButtonLink>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
