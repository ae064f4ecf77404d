import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Person } from "../../../protocol/round/read.ts";
import { formatHandicap } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { useRollCall } from "../../data/sync/roll-call.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Hint } from "../../kit/note.tsx";
import { useAvatars } from "../../people/friends/avatars.ts";

/** Each person's avatar, by their seat. */
export function useFaces({ people, cells }: Play): (seat: string) => string | null {
  const avatars = useAvatars(people.flatMap(({ account }) => account?.user ?? []));
  return (seat) => avatars[cells[`account/${seat}`]?.user ?? ""] ?? null;
}

const CONSENT = { invited: t("Asked to accept"), declined: t("Declined") };

function connectionOf(play: Play, { id, account }: Person): string | undefined {
  if (account && account.consent !== "accepted") return CONSENT[account.consent];
  if (!play.cells.shared) return undefined;
  if (!account) return t("No phone");
  return play.link === "live" ? (play.online.includes(id) ? t("Connected") : t("Not connected")) : undefined;
}

interface Props {
  play: Play;
  people: Person[];
  /** Controls at the end of a row. */
  children?: (person: Person) => ReactNode;
}

export function PlayerList({ play, people, children }: Props): ReactNode {
  const faceOf = useFaces(play);
  useRollCall(play);
  return (
    <ul className="flex flex-col divide-y empty:hidden">
      {people.map((person) => {
        const facts = [
          play.cells.shared && play.cells.host === person.id && t("Host"),
          !person.plays && t("Keeping score"),
          person.plays && person.handicap !== null && t`HCP ${formatHandicap(person.handicap)}`,
          connectionOf(play, person),
        ];
        return (
          <li key={person.id} className="flex min-h-14 items-center gap-2.5 py-1.5">
            <span className="relative flex">
              <Avatar name={person.name} url={faceOf(person.id)} />
              <span
                className={clsx(
                  "absolute -right-0.5 -bottom-0.5 size-3.5 rounded-full border-2 border-card bg-win",
                  !(play.cells.shared && play.online.includes(person.id)) && "hidden",
                )}
              />
            </span>
            <div className="min-w-0 flex-1">
              <p className="flex gap-1 font-semibold">
                <bdi className="min-w-0">{person.name}</bdi>
                {person.id === play.seat && (
                  <span className="font-normal text-muted-foreground"> {t("(You)")}</span>
                )}
              </p>
              <Hint>{facts.filter(Boolean).join(" · ")}</Hint>
            </div>
            {children?.(person)}
          </li>
        );
      })}
    </ul>
  );
}
