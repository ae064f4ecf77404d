import { Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { either, inWords } from "#language/grammar.ts";
import { betCard } from "../../golf/bets/bet-card.ts";
import { gameOf, isNet } from "../../golf/bets/bets.ts";
import { lossLimitsOf } from "../../golf/bets/loss-limit.ts";
import { stateBet } from "../../golf/bets/statement.ts";
import { BACK_NINE, FRONT_NINE } from "../../golf/course/holes.ts";
import type { Bet, Group, GroupId } from "../../golf/round.ts";
import { holesOfGroup, seatsOf } from "../../golf/scores/progress.ts";
import { groupName } from "../../protocol/round/outing.ts";
import { say } from "../../words/say.ts";
import { t } from "../../words/translate.ts";
import type { Play } from "../data/sync/play.ts";
import { WithRound } from "../data/sync/with-round.tsx";
import { Button } from "../kit/button.tsx";
import { Page } from "../kit/page.tsx";
import { Picker } from "../kit/picker.tsx";
import { useLocation, useNavigate } from "../kit/router.tsx";
import { Segmented } from "../kit/segmented.tsx";
import { CardScroll } from "./card-scroll.tsx";
import { Credit } from "./credit.tsx";
import { PaperNine } from "./paper-card.tsx";
import { teeFigures } from "./round-course.ts";

const TITLE = t("Print the card");

export function PrintPage(): ReactNode {
  return <WithRound title={TITLE}>{(play) => <Printout play={play} />}</WithRound>;
}

const titleOf = (bet: Bet, bets: Bet[]): string =>
  `${bets.length > 1 ? `${bets.indexOf(bet) + 1}. ` : ""}${say(gameOf(bet)?.name ?? t("Bet"))}`;

/** A group's card has its own bets, and those of the field that one of its players is in. */
function betsOf({ field }: Play, group: GroupId): Bet[] {
  const seats = seatsOf(field, group);
  return field.bets.filter((bet) => seats.some(({ id }) => bet.seats.includes(id)));
}

const hasStrokes = (bet: Bet): boolean => gameOf(bet) !== undefined && isNet(bet);

function Printout({ play }: { play: Play }): ReactNode {
  const { field, isHost, status } = play;
  // Only the organiser's phone has every group's bets.
  const mayPrintAll = field.groups.length > 1 && (isHost || status === "completed");
  const [cards, setCards] = useState<"all" | "one">(status === "waiting" ? "all" : "one");
  const groups = field.groups.filter(({ id }) => id === play.group || (mayPrintAll && cards === "all"));
  const bets = betsOf(play, play.group);
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === "default";
  const netBets = bets.filter(hasStrokes);
  const [chosen, setChosen] = useState<string>();
  const dotted = netBets.find(({ id }) => id === chosen) ?? netBets[0];
  const footer = (
    <Button size="large" onClick={() => window.print()}>
      <Printer /> {t("Print")}
    </Button>
  );
  return (
    <Page title={TITLE} back={isFirstPage ? "/" : () => navigate(-1)} footer={footer} wide>
      {mayPrintAll && (
        <div className="print:hidden">
          <Segmented<typeof cards>
            label={t("Cards to print")}
            choices={{ all: t`All ${field.groups.length} groups`, one: groupName(play.group) }}
            value={cards}
            onChange={setCards}
          />
        </div>
      )}
      {netBets.length > 1 && (
        <Picker
          label={t("Stroke dots for")}
          className="print:hidden"
          value={dotted?.id}
          choices={netBets.map((bet) => [bet.id, titleOf(bet, bets)])}
          onChange={setChosen}
        />
      )}
      {groups.map((group) => (
        <PaperCard key={group.id} play={play} group={group} chosen={dotted} />
      ))}
      {play.cells.course && <Credit />}
    </Page>
  );
}

function PaperCard({
  play,
  group,
  chosen,
}: {
  play: Play;
  group: Group;
  /** The bet to dot. A group that is not in it dots its own like it. */
  chosen: Bet | undefined;
}): ReactNode {
  const { field: round, cells } = play;
  const seats = seatsOf(round, group.id);
  const order = holesOfGroup(round, group.id);
  const nines = (group.firstHole > 9 ? [BACK_NINE, FRONT_NINE] : [FRONT_NINE, BACK_NINE]).slice(
    0,
    order.length / 9,
  );
  const bets = betsOf(play, group.id);
  const netBets = bets.filter(hasStrokes);
  const dotted =
    netBets.find(({ id }) => id === chosen?.id) ??
    netBets.find(({ game }) => game === chosen?.game) ??
    netBets[0];
  const card = dotted && betCard(round, dotted);
  const limit = either(lossLimitsOf(round).map(({ amount, unit }) => inWords(amount, unit)));
  const details = [
    cells.outing && cells.course?.name,
    new Date(cells.startedAt ?? Date.now()).toLocaleDateString(undefined, { dateStyle: "long" }),
    group.firstHole !== 1 && t`From hole ${group.firstHole}`,
    ...round.tees
      .filter(({ id }) => seats.some(({ tee }) => tee === id))
      .map((tee) => `${tee.name} ${teeFigures(tee)}`.replaceAll(" ", "\u00a0")),
  ];
  return (
    <article className="flex flex-col gap-3 rounded-xl bg-white p-3 text-black shadow-sm not-first-of-type:break-before-page print:p-0 print:shadow-none">
      <header>
        <h2 className="font-display text-xl font-semibold">
          {cells.outing
            ? `${groupName(group.id)} · ${cells.outing.name}`
            : (cells.course?.name ?? t("Scorecard"))}
        </h2>
        <p className="text-sm">{details.filter(Boolean).join(" · ")}</p>
      </header>
      <CardScroll label={t("The card")}>
        {nines.map((nine) => (
          <PaperNine
            key={nine[0]}
            round={round}
            seats={seats}
            nine={nine}
            whole={nine === nines.at(-1) ? order : undefined}
            dotted={card}
          />
        ))}
      </CardScroll>
      <ul aria-label={t("Bets")} className="flex flex-col gap-1 text-sm">
        {bets.map((bet) => (
          <li key={bet.id}>
            <b>{titleOf(bet, bets)}:</b> {say(stateBet(round, bet), round.seats)}
          </li>
        ))}
        {limit && <li>{t`Nobody loses more than ${limit}.`}</li>}
      </ul>
      {dotted && (
        <p className="text-xs">{t`• is a stroke received, and + a stroke given back, in ${titleOf(dotted, bets)}.`}</p>
      )}
    </article>
  );
}
