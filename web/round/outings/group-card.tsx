import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { called, isNamed } from "../../../golf/bets/team-names.ts";
import { orderOfPlay } from "../../../golf/course/holes.ts";
import type { Group, Seat, SeatId } from "../../../golf/round.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import { groupName, hasFinished } from "../../../protocol/round/outing.ts";
import { formatHandicap } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Badge } from "../../kit/badge.tsx";
import { Card } from "../../kit/card.tsx";
import { Select } from "../../kit/field.tsx";
import { OpenCard } from "./open-card.tsx";
import type { Board } from "./use-board.ts";

interface Props {
  play: Play;
  board: Board | undefined;
}

/** One group of the tee sheet. */
export function GroupCard({
  group,
  onChoose,
  ...props
}: Props & { group: Group; onChoose(seat: SeatId): void }): ReactNode {
  return (
    <Card
      title={groupName(group.id)}
      action={<GroupAction play={props.play} group={group} />}
      className="gap-0 px-3 pt-2 pb-1 [&_h2]:basis-auto"
    >
      <ul className="divide-y">
        {seatsOf(props.play.round, group.id).map((seat) => (
          <li key={seat.id}>
            <EntrantRow {...props} seat={seat} onClick={() => onChoose(seat.id)} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function GroupAction({ play, group }: { play: Play; group: Group }): ReactNode {
  if (play.status !== "waiting") {
    return (
      <span className="flex items-center gap-2">
        {hasFinished(play.cells, group.id) && <Badge variant="flag">{t("Finished")}</Badge>}
        <OpenCard play={play} group={group.id} />
      </span>
    );
  }
  return (
    <Select
      aria-label={t`${groupName(group.id)} starts on`}
      className="w-auto"
      value={group.firstHole}
      onChange={({ target }) =>
        play.send({ type: "group.set", group: { ...group, firstHole: Number(target.value) } })
      }
    >
      {orderOfPlay(group)
        .toSorted((a, b) => a - b)
        .map((hole) => (
          <option key={hole} value={hole}>{t`Off hole ${hole}`}</option>
        ))}
    </Select>
  );
}

function EntrantRow({
  play: { cells, round, seat: mine },
  board,
  seat,
  onClick,
}: Props & { seat: Seat; onClick(): void }): ReactNode {
  const { thru, left } = board?.players.find((player) => player.seat === seat.id) ?? {};
  const team = round.bets.find(({ sides }) => sides)?.sides?.find(({ seats }) => seats.includes(seat.id));
  const facts = [
    seat.id === mine
      ? t("You")
      : cells[`cohost/${seat.id}`]
        ? t("Co-host")
        : cells[`account/${seat.id}`]?.consent === "accepted" && t("Joined"),
    team && (isNamed(team) || team.seats.length > 1) && say(called(team), round.seats),
    seat.withdrawn ? t("Withdrawn") : thru && (left === 0 ? t("Card in") : t`Thru ${thru}`),
  ];
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={onClick}
      className="flex min-h-11 w-full items-center gap-2 rounded-lg text-left"
    >
      <span className="min-w-0 flex-1 py-1 leading-tight *:block">
        <bdi className="font-semibold">{seat.name}</bdi>{" "}
        <span className="text-sm text-muted-foreground">{facts.filter(Boolean).join(" · ")}</span>
      </span>{" "}
      <span className="shrink-0 tabular-nums">
        {seat.handicap === null ? "–" : formatHandicap(seat.handicap)}
      </span>
      <ChevronRight aria-hidden className="-mr-1 size-5 shrink-0 text-muted-foreground" />
    </button>
  );
}
