import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { gameOf, isNet } from "../../../golf/bets/bets.ts";
import { betProblem } from "../../../golf/bets/problems.ts";
import type { Round } from "../../../golf/round.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { CourseField } from "../../courses/course-field.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Fault } from "../../kit/field.tsx";
import { Page } from "../../kit/page.tsx";
import { useNavigate } from "../../kit/router.tsx";
import { useFaces } from "../players/player-list.tsx";
import { SeatHandicap } from "../players/seat-handicap.tsx";
import { placeOf, titleOf } from "../scoring/whereabouts.ts";
import { WithSetup } from "./draft.tsx";
import { HandicapSwitch } from "./handicap-switch.tsx";
import { HoleRatings } from "./hole-ratings.tsx";
import { TeamSwitch } from "./team-switch.tsx";
import { Teams } from "./teams.tsx";

export function TeamSetupPage(): ReactNode {
  return <WithSetup title={t("Team Setup")}>{(play) => <TeamSetup play={play} />}</WithSetup>;
}

function lackOf(round: Round): string | undefined {
  const [bet] = round.bets;
  const least = (bet && gameOf(bet)?.players.min) ?? 1;
  if (round.seats.length < least)
    return t`Not enough players. You need at least ${count(least, "player")} to start the game.`;
  const problem = bet?.sides && betProblem(round, bet);
  return problem ? say(problem, round.seats) : undefined;
}

function bringIntoView(fault: HTMLElement | null): void {
  fault?.scrollIntoView({ block: "center" });
}

function TeamSetup({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const faceOf = useFaces(play);
  const { round, cells } = play;
  const [bet] = round.bets;

  const [tries, setTries] = useState(0);
  // A lobby can still be waiting for players.
  const lack = cells.shared ? undefined : lackOf(round);
  const next = (): void => (lack ? setTries(tries + 1) : navigate(placeOf(play)));
  const fault = lack && tries > 0 && (
    <div key={tries} ref={bringIntoView}>
      <Fault>{lack}</Fault>
    </div>
  );

  return (
    <Page
      wide="columns"
      title={bet?.sides ? t("Team Setup") : t("Player Setup")}
      subtitle={titleOf(play)}
      back={cells.shared ? placeOf(play) : `/game-setup?game=${bet?.game}&players=true&round=${play.id}`}
      footer={
        <Button size="large" onClick={next}>
          {cells.shared ? t("Done") : t("Next")}
        </Button>
      }
    >
      <Columns
        lead={
          <>
            <TeamSwitch play={play} />
            {bet?.sides && (
              <Teams play={play} bet={bet} sides={bet.sides}>
                {fault}
              </Teams>
            )}
            <Card title={bet?.sides ? t("Handicaps") : t("Players")}>
              <ul className="tiles-9 gap-2 sm:grid-cols-2">
                {round.seats.map((seat) => (
                  <li
                    key={seat.id}
                    className="flex min-w-0 flex-col justify-between gap-2 rounded-xl bg-background p-2"
                  >
                    <p className="flex items-center gap-2 font-semibold">
                      <Avatar name={seat.name} url={faceOf(seat.id)} className="size-9" />
                      <bdi className="line-clamp-2 min-w-0 leading-tight">{seat.name}</bdi>
                    </p>
                    <SeatHandicap play={play} seat={seat} />
                  </li>
                ))}
              </ul>
              {!bet?.sides && fault}
              <HandicapSwitch play={play} />
            </Card>
          </>
        }
      >
        <CourseField play={play} />
        {round.bets.some(isNet) && (
          <Card>
            <HoleRatings play={play} />
          </Card>
        )}
      </Columns>
    </Page>
  );
}
