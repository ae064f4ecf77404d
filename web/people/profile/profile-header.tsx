import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { DOTS_PER_LEVEL, levelOf } from "../../../golf/money/dots.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { knownAs } from "../../../protocol/friends/friends.ts";
import { formatHandicap } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Hint } from "../../kit/note.tsx";
import { EditProfile } from "./edit-profile.tsx";

function Level({ totalDots }: { totalDots: number }): ReactNode {
  const level = levelOf(totalDots);
  const towardsNext = totalDots % DOTS_PER_LEVEL;
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex flex-wrap items-baseline justify-between gap-x-2">
        <p className="font-display text-lg font-semibold">{t`Level ${level}`}</p>
        <Hint>{t`${DOTS_PER_LEVEL - towardsNext} more to level up`}</Hint>
      </div>
      <div
        role="progressbar"
        aria-label={t`Progress to level ${level + 1}`}
        aria-valuenow={towardsNext}
        aria-valuemax={DOTS_PER_LEVEL}
        className="h-2.5 overflow-hidden rounded-full bg-muted"
      >
        <div
          className="h-full rounded-full bg-primary"
          style={{ width: `${(100 * towardsNext) / DOTS_PER_LEVEL}%` }}
        />
      </div>
    </div>
  );
}

export function ProfileHeader({ me }: { me: Me }): ReactNode {
  const [editing, setEditing] = useDraft("profile:open", false);
  const name = knownAs(me);
  return (
    <Card>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <Avatar name={name} url={me.avatarUrl} className="size-18" />
        <div className="min-w-0 flex-[1_1_6.5rem] self-center">
          <h2 className="font-display text-xl leading-tight font-semibold">
            <bdi>{name}</bdi>
          </h2>
          {me.displayName && !me.guest && <Hint>@{me.username}</Hint>}
          <div className="flex flex-wrap gap-1.5 pt-1.5">
            <Badge variant="flag">{count(me.totalDots, "dot")}</Badge>
            {me.handicap !== null && <Badge variant="soft">{t`HCP ${formatHandicap(me.handicap)}`}</Badge>}
          </div>
        </div>
        <Button
          variant="soft"
          size="icon"
          className="ml-auto"
          aria-label={t("Edit Profile")}
          onClick={() => setEditing(true)}
        >
          <Pencil />
        </Button>
      </div>
      <Level totalDots={me.totalDots} />
      {editing && <EditProfile me={me} onClose={() => setEditing(false)} />}
    </Card>
  );
}
