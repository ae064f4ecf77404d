import { Printer, Share2, Shuffle, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { Seat, SeatId } from "../../../golf/round.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import { newLongId, newShortId } from "../../../protocol/ids.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { sameName } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { isFound, NameSearch } from "../../kit/name-search.tsx";
import { roundPath } from "../../kit/paths.ts";
import type { Poster } from "../../kit/poster/poster.ts";
import { PosterSheet } from "../../kit/poster/poster-sheet.tsx";
import { newPerson, usePartners } from "../players/partners.ts";
import { DrawSheet } from "./draw-sheet.tsx";
import { EntrantSheet } from "./entrant-sheet.tsx";
import { GroupCard } from "./group-card.tsx";
import type { Matched } from "./roster-matches.ts";
import { RosterSheet } from "./roster-sheet.tsx";
import { type Board, boardPath } from "./use-board.ts";

function adding({ people }: Play, entrants: Matched[]): Action[] {
  const seatOf = (name: string) => people.find((person) => sameName(person.name, name))?.id;
  const players = entrants
    .filter(({ player }) => !seatOf(player.name))
    .map(({ player, regulars, regular }) => ({
      ...player,
      seat: newShortId(),
      person: regular ? regular.person : regulars.length > 0 ? newLongId() : newPerson(),
    }));
  const updates = entrants.flatMap(({ player: { name, handicap, flight } }): Action[] => {
    const seat = seatOf(name);
    const details = { ...(handicap !== null && { handicap }), ...(flight && { flight }) };
    return seat && Object.keys(details).length > 0 ? [{ type: "seat.edit", seat, details }] : [];
  });
  return [{ type: "roster.add", players }, ...updates];
}

/** For the group chat, the night before. */
const posterOf = ({ round, cells }: Play): Poster => ({
  kicker: t("Tee sheet"),
  title: cells.outing?.name ?? "",
  subtitle: cells.course?.name ?? count(round.seats.length, "player"),
  abreast: true,
  panels: round.groups.map(({ id, firstHole }) => ({
    heading: t`${groupName(id)}, hole ${firstHole}`,
    rows: seatsOf(round, id).map(({ name }) => ({ name, figures: [] })),
  })),
});

/** Past this many groups, a name is quicker found than scrolled to. */
const FEW_GROUPS = 5;

interface Props {
  play: Play;
  board: Board | undefined;
}

/** Who goes out with whom, and once they have, how far each has got. */
export function TeeSheet({ play, board }: Props): ReactNode {
  const [sheet, setSheet] = useDraft<"roster" | "draw" | "share">("groups:open");
  const [chosen, setChosen] = useDraft<SeatId>("groups:player");
  const { round, people, isHost } = play;
  const [sought, setSought] = useState("");
  const isSought = ({ name }: Seat): boolean => isFound(name, sought);
  const groups = round.groups.filter(({ id }) => !sought || seatsOf(round, id).some(isSought));
  const regulars = usePartners().filter(({ user }) => !user);
  const person = people.find(({ id }) => id === chosen);
  const size = t`${count(round.seats.length, "player")} in ${count(round.groups.length, "group")}.`;
  const hint =
    play.status === "waiting"
      ? t("Tap a player to move or change them.")
      : t("Tap a player to type in their card or withdraw them.");
  return (
    <>
      {isHost && (
        <div className="tiles-8 gap-2 lg:max-w-md">
          <Button
            variant={round.seats.length < 2 ? "primary" : "soft"}
            className="px-2"
            onClick={() => setSheet("roster")}
          >
            <UserPlus /> {t("Add players")}
          </Button>
          {play.status === "waiting" && (
            <Button
              variant="soft"
              className="px-2"
              disabled={round.seats.length < 2}
              onClick={() => setSheet("draw")}
            >
              <Shuffle /> {t("Draw groups")}
            </Button>
          )}
        </div>
      )}
      <p className="px-1 text-sm text-muted-foreground">
        {round.seats.length < 2
          ? t("Add your roster, or share the code and let players add themselves.")
          : `${size} ${hint}`}
      </p>
      {(round.groups.length > FEW_GROUPS || sought) && (
        <NameSearch
          label={t("Find a player")}
          sought={sought}
          found={groups.length > 0}
          onChange={setSought}
        />
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-3">
        {groups.map((group) => (
          <GroupCard key={group.id} play={play} board={board} group={group} onChoose={setChosen} />
        ))}
      </div>
      {round.groups.length > 1 && (
        <div className="flex flex-wrap gap-2 *:flex-auto sm:self-center">
          <Button variant="outline" onClick={() => setSheet("share")}>
            <Share2 aria-hidden /> {t("Share the groups")}
          </Button>
          {isHost && (
            <ButtonLink variant="outline" to={roundPath("/print-card", play.id)}>
              <Printer aria-hidden /> {t("Print the cards")}
            </ButtonLink>
          )}
        </div>
      )}
      {sheet === "roster" && (
        <RosterSheet
          known={people}
          regulars={regulars}
          onAdd={(players) => play.send(...adding(play, players)) && setSheet(undefined)}
          onClose={() => setSheet(undefined)}
        />
      )}
      {sheet === "share" && (
        <PosterSheet
          title={t("Share the groups")}
          poster={() => posterOf(play)}
          url={play.cells.outing && location.origin + boardPath(play.id, play.cells.outing.key)}
          aboutLink={t("The link opens the leaderboard, which shows no cash or game code.")}
          onClose={() => setSheet(undefined)}
        />
      )}
      {sheet === "draw" && <DrawSheet play={play} onClose={() => setSheet(undefined)} />}
      {person && (
        <EntrantSheet play={play} board={board} person={person} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}
