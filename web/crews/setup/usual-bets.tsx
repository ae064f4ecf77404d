import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { inWords } from "#language/grammar.ts";
import { gameOf, newBet, optionsOf, stakedIn, withStrokes } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { mainBetOf } from "../../../golf/bets/main-game.ts";
import { holesOf } from "../../../golf/course/card.ts";
import { blankCard } from "../../../golf/course/holes.ts";
import { canGoUnwon } from "../../../golf/crews/roll-overs.ts";
import { emptyRound, groupBet, type UsualBet } from "../../../golf/crews/usual-bets.ts";
import { lines } from "../../../golf/message.ts";
import { isPot } from "../../../golf/money/pots.ts";
import { unitOf } from "../../../golf/money/units.ts";
import type { Bet, Round, Seat } from "../../../golf/round.ts";
import type { SavedCourse } from "../../../protocol/courses/courses.ts";
import type { CrewHome } from "../../../protocol/crews/views.ts";
import { newShortId } from "../../../protocol/ids.ts";
import { FIRST_GROUP, FOURSOME, newSeat } from "../../../protocol/round/opening.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { GamePicker } from "../../round/bets/editor/game-picker.tsx";
import { sampleOf, stateTerms, TermFields } from "../../round/outings/dealt-sheet.tsx";
import type { Closing, CrewProps } from "../crew.ts";

const TEAMS = {
  fixed: t("The members' own teams"),
  groups: t("Each group is a team"),
  pairs: t("Pairs, drawn"),
  threes: t("Threes, drawn"),
  fours: t("Fours, drawn"),
  two: t("Two sides, drawn"),
} as const;

const asBet = (usual: UsualBet): Bet => ({
  ...groupBet(usual),
  id: usual.id,
  group: usual.inEachGroup ? FIRST_GROUP : null,
});

export const gameName = (usual: UsualBet): string => say(gameOf(asBet(usual))?.name ?? usual.terms.game);

/** "$5 buy-in", or "$2 per skin". */
export function stakeOf(usual: UsualBet): string {
  const bet = asBet(usual);
  const [game, amount] = [gameOf(bet), inWords(bet.stake, unitOf(bet))];
  if (!game) return amount;
  const stake = isPot(bet) ? t`${amount} buy-in` : t`${amount} per ${say(game.stake.per)}`;
  return usual.optional ? t`${stake}, if you want in` : stake;
}

/** Four players on the course, for the editors to work their examples on. */
const fourOn = (course: SavedCourse | null): Round => ({
  ...emptyRound(course ? holesOf(course) : blankCard(), course?.tees),
  groups: [{ id: FIRST_GROUP, firstHole: 1, holes: 18, size: FOURSOME }],
  seats: [4, 10, 16, 22].map((handicap) => ({
    ...newSeat(t`A ${handicap} handicap`, 10 * handicap),
    id: `p${handicap}`,
  })),
});

/** A pot's prizes depend on how many play, which is not known until the day. */
function termsOf(four: Round, usual: UsualBet): string {
  const stated = (seats: Seat[]): string =>
    stateTerms({ ...four, seats: seats.map((seat) => ({ ...seat, name: t("the host") })) }, asBet(usual));
  const eight = [...four.seats, ...four.seats.map((seat) => ({ ...seat, id: `${seat.id}b` }))];
  const terms = stated(four.seats);
  return usual.inEachGroup || terms === stated(eight) ? terms : t`if four play, ${terms}`;
}

function usualTeams(crew: CrewHome, game: Game, bet: Bet): UsualBet["teams"] {
  if (!game.field) return "two";
  // The games that fill a short team are those that count several of its balls, which pairs are too few for.
  return optionsOf(game, bet).blindDraw && crew.members.length > FOURSOME ? "groups" : "pairs";
}

function newUsual(crew: CrewHome, game: Game): UsualBet {
  const bet = newBet(newShortId(), game, []);
  const {
    id,
    group: _,
    seats: __,
    sides,
    open: ___,
    ...terms
  } = { ...bet, ...stakedIn(game, bet, crew.currency) };
  const { undecided: ____, ...handicap } = withStrokes(
    bet,
    crew.members.some(({ playing }) => playing !== null),
  );
  return {
    id,
    terms: { ...terms, handicap },
    inEachGroup: !game.field,
    teams: sides && usualTeams(crew, game, bet),
    optional: false,
    rollsOver: true,
  };
}

interface Props extends CrewProps {
  course: SavedCourse | null;
  bets: UsualBet[];
  onChange(bets: UsualBet[]): void;
}

export function UsualBets({ crew, course, bets, onChange }: Props): ReactNode {
  const [open, setOpen] = useDraft<UsualBet | "pick">("usual-bets:open");
  const close = (): void => setOpen(undefined);
  const round = fourOn(course);
  const main = bets.length > 1 ? mainBetOf({ bets: bets.map(asBet) })?.id : undefined;
  const about = ({ inEachGroup, optional, teams }: UsualBet): string[] =>
    lines(
      inEachGroup ? t("In every group") : optional ? t("A side pot") : t("The whole field"),
      teams && (inEachGroup ? t("Two teams") : TEAMS[teams]),
    );
  function save(saved: UsualBet, bet: UsualBet | null, isFirst?: boolean): void {
    const others = bets.filter(({ id }) => id !== saved.id);
    const place = bets.findIndex(({ id }) => id === saved.id);
    onChange(bet ? others.toSpliced(isFirst ? 0 : place < 0 ? others.length : place, 0, bet) : others);
    close();
  }
  return (
    <>
      {bets.length === 0 && <Hint>{t("No bets. Scores still count for the standings.")}</Hint>}
      <ul className="divide-y empty:hidden">
        {bets.map((bet) => (
          <li key={bet.id} className="flex flex-wrap items-center gap-2 py-2">
            <p className="min-w-0 flex-[1_1_8rem] text-sm">
              <b className="text-base">{gameName(bet)}</b>{" "}
              {bet.id === main && <Badge variant="flag">{t("Main game")}</Badge>}{" "}
              <span className="block">{[...about(bet), termsOf(round, bet)].join(" · ")}</span>
            </p>
            <Button
              variant="outline"
              size="small"
              aria-label={t`Change ${gameName(bet)}`}
              onClick={() => setOpen(bet)}
            >
              {t("Change")}
            </Button>
          </li>
        ))}
      </ul>
      <Button variant="soft" onClick={() => setOpen("pick")}>
        <Plus aria-hidden /> {t("Add a bet")}
      </Button>
      {open === "pick" ? (
        <Sheet title={t("Add a bet")} onClose={close}>
          <GamePicker onPick={(game) => setOpen(newUsual(crew, game))} />
        </Sheet>
      ) : (
        open && (
          <UsualBetSheet
            round={round}
            saved={open}
            place={bets.findIndex(({ id }) => id === open.id)}
            isOnly={bets.every(({ id }) => id === open.id)}
            onSave={(...edit) => save(open, ...edit)}
            onClose={close}
          />
        )
      )}
    </>
  );
}

interface SheetProps extends Closing {
  round: Round;
  saved: UsualBet;
  /** Negative for a new one. */
  place: number;
  isOnly: boolean;
  onSave(bet: UsualBet | null, isFirst?: boolean): void;
}

function UsualBetSheet({ round, saved, place, isOnly, onSave, onClose }: SheetProps): ReactNode {
  const [usual, setUsual] = useDraft("usual-bet", saved);
  const [isFirst, setFirst] = useDraft("usual-bet:first", false);
  const change = (edit: Partial<UsualBet>): void => setUsual({ ...usual, ...edit });
  const bet = sampleOf(round, asBet(usual));
  const game = gameOf(bet);
  const { inEachGroup, teams } = usual;
  const footer = (
    <>
      <Button
        variant={place < 0 ? "outline" : "destructive"}
        onClick={place < 0 ? onClose : () => onSave(null)}
      >
        {place < 0 ? t("Cancel") : t("Drop it")}
      </Button>
      <Button
        onClick={() =>
          onSave({ ...usual, rollsOver: !inEachGroup && canGoUnwon(bet) && usual.rollsOver }, isFirst)
        }
      >
        {place < 0 ? t("Add bet") : t("Save bet")}
      </Button>
    </>
  );
  const plans = inEachGroup
    ? [["two", t("Two teams")] as const]
    : (Object.entries(TEAMS) as [keyof typeof TEAMS, string][]);
  return (
    <Sheet title={gameName(usual)} footer={footer} onClose={onClose}>
      {game && (
        <TermFields
          round={round}
          game={game}
          bet={bet}
          onChange={({ seats: _, sides: __, open: ___, ...terms }) =>
            change({ terms: { ...usual.terms, ...terms } })
          }
        >
          {game.field && (
            <Segmented
              label={t("Who plays")}
              choices={{ field: t("Everybody"), pot: t("Those who ask"), groups: t("Each group") }}
              value={inEachGroup ? "groups" : usual.optional ? "pot" : "field"}
              onChange={(who) =>
                change({
                  inEachGroup: who === "groups",
                  optional: who === "pot",
                  teams: teams && (who === "groups" ? "two" : teams),
                })
              }
            />
          )}
          {game.teams !== "never" && (
            <Picker
              label={t("Teams")}
              value={teams ?? ""}
              choices={
                game.teams === "optional" ? [["", t("Each for themselves")] as const, ...plans] : plans
              }
              onChange={(plan) => change({ teams: plan || null })}
            />
          )}
          {!inEachGroup && canGoUnwon(bet) && (
            <Switch
              label={t("Roll over when nobody wins")}
              hint={t("The stakes wait in the kitty for the next event's winners.")}
              checked={usual.rollsOver ?? false}
              onChange={(rollsOver) => change({ rollsOver })}
            />
          )}
          {place !== 0 && !isOnly && !inEachGroup && !game.wonByTheHole && (
            <Switch
              label={t("The main game")}
              hint={t("Its winner is the event's champion.")}
              checked={isFirst}
              onChange={setFirst}
            />
          )}
        </TermFields>
      )}
    </Sheet>
  );
}
