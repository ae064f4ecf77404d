import type { ReactNode } from "react";
import { friendLinkPath, knownAs, type Profile } from "../../../protocol/friends/friends.ts";
import { formatHandicap } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Hint } from "../../kit/note.tsx";
import { Link } from "../../kit/router.tsx";

export const handicapNote = ({ handicap }: Profile): string | null =>
  handicap === null ? null : t`HCP ${formatHandicap(handicap)}`;

interface Props {
  golfer: Profile;
  /** The line under the name, which is their handicap unless it is given. */
  note?: ReactNode;
  /** Whether their name leads to their page. */
  opens?: boolean;
  /** What can be done about them. */
  children?: ReactNode;
}

/** Anybody can call themselves anything, so a display name comes with the username, which is unique. */
export function Handle({ golfer }: { golfer: Profile }): ReactNode {
  return (
    golfer.displayName && (
      <span className="inline-block max-w-full truncate align-bottom text-sm text-muted-foreground">
        @{golfer.username}
      </span>
    )
  );
}

export function GolferRow({ golfer, note = handicapNote(golfer), opens, children }: Props): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-end gap-2 py-1.5">
      <Avatar name={knownAs(golfer)} url={golfer.avatarUrl} className="mr-1" />
      <div className="relative flex min-h-11 min-w-0 flex-[1_1_5.5rem] flex-col justify-center">
        <p className="leading-tight">
          <bdi className="font-semibold">{knownAs(golfer)}</bdi> <Handle golfer={golfer} />
        </p>
        {note && <Hint>{note}</Hint>}
        {opens && (
          <Link
            to={friendLinkPath(golfer.id)}
            aria-label={t`Open ${knownAs(golfer)}`}
            className="absolute inset-0 rounded-lg"
          />
        )}
      </div>
      <div className="flex gap-2 empty:hidden">{children}</div>
    </li>
  );
}

/** A line where a list has nothing to show yet. */
export function ListNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="py-2 text-center text-muted-foreground">
      {children}
    </p>
  );
}
