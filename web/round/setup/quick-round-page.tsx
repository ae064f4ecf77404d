import { type ReactNode, useState } from "react";
import { betProblem } from "../../../golf/bets/problems.ts";
import { nassau } from "../../../golf/games/nassau.ts";
import { cardName } from "../../../protocol/accounts/card-name.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { readRound } from "../../../protocol/round/read.ts";
import { tidy } from "../../../protocol/text.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { noteTees, useRecentCourses } from "../../courses/recent.ts";
import { courseOf } from "../../courses/round-course.ts";
import { useMe } from "../../data/session/me.ts";
import { type Play, playOf } from "../../data/sync/play.ts";
import { openRound } from "../../data/sync/rounds.ts";
import { WithRound } from "../../data/sync/with-round.tsx";
import { Button } from "../../kit/button.tsx";
import { Columns } from "../../kit/columns.tsx";
import { handicapText, INVALID_HANDICAP, readHandicap } from "../../kit/handicap-input.tsx";
import { Page } from "../../kit/page.tsx";
import { roundPath } from "../../kit/paths.ts";
import { recall, remember } from "../../kit/remembered.ts";
import { Navigate, useNavigate, useSearchParams } from "../../kit/router.tsx";
import { Switch } from "../../kit/switch.tsx";
import { BetStatements } from "../bets/bet-statements.tsx";
import { CappedStrokes } from "../bets/editor/capped-strokes.tsx";
import { betName, betStatement } from "../bets/names.ts";
import { offeredGame } from "../catalogue/house-games.ts";
import { Agreement } from "./agreement.tsx";
import { MissingPars } from "./missing-pars.tsx";
import { QuickCourse } from "./quick-course.tsx";
import {
  actionsOf,
  allHaveHandicaps,
  BLANK_ROW,
  betOf,
  formOf,
  namedRows,
  type QuickForm,
  rehearse,
} from "./quick-form.ts";
import { QuickGame } from "./quick-game.tsx";
import { QuickPlayers } from "./quick-players.tsx";

const DRAFT = "quick-round";

const blankForm = (me: Me | null): QuickForm => ({
  rows: [
    { name: me ? cardName(me) : "", handicap: handicapText(me?.handicap ?? null) },
    BLANK_ROW,
    BLANK_ROW,
    BLANK_ROW,
  ],
  game: nassau.id,
  stake: null,
  teams: false,
  gross: false,
});

function typingProblem(form: QuickForm): string | undefined {
  if (!tidy(form.rows[0]?.name ?? "")) return t("Start with your own name.");
  return namedRows(form).some(({ handicap }) => readHandicap(handicap) === undefined)
    ? INVALID_HANDICAP
    : undefined;
}

/** Going on to Round Setup names the round in this page's address, so that Back finds everything as it was left. */
export function QuickRoundPage(): ReactNode {
  if (!useSearchParams()[0].has("round")) return <QuickRound />;
  return (
    <WithRound title={t("Quick Round")}>
      {(play) => (play.status === "waiting" ? <QuickRound earlier={play} /> : <Navigate to="/" replace />)}
    </WithRound>
  );
}

function QuickRound({ earlier }: { earlier?: Play }): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const [draft, setDraft] = useState(() => {
    const typed = recall<QuickForm>(DRAFT);
    return earlier && typed?.round !== earlier.id ? formOf(earlier) : typed;
  });
  // Until a box is touched, the form follows a profile that may still be on its way.
  const typed = draft ?? blankForm(me);
  // The catalogue names a game, which stands until the form has been saved with it.
  const [query] = useSearchParams();
  const [picked, setPicked] = useState(query.get("game"));
  const form = picked && picked !== typed.game ? { ...typed, game: picked, stake: null } : typed;
  const change = (edit: Partial<QuickForm>): void => {
    setPicked(null);
    if (edit.game) navigate({ search: earlier ? `?round=${earlier.id}` : "" }, { replace: true });
    setDraft({ ...form, ...edit });
    remember(DRAFT, { ...form, ...edit });
  };

  const game = offeredGame(form.game) ?? nassau;
  const bet = betOf(form, game, earlier);
  const actions = actionsOf(form, bet, earlier);
  const rehearsal = rehearse(actions);
  const round = readRound(rehearsal.cells);
  const problem = typingProblem(form) ?? rehearsal.problem ?? betProblem(round, bet);
  const recent = useRecentCourses();
  const { course = earlier?.cells.course ? courseOf(earlier, recent) : null } = form;
  const tee = round.tees.find(({ id }) => id === round.seats[0]?.tee);

  function open(screen: "/round" | "/round-setup", ...more: Action[]): void {
    const play = playOf(openRound({ name: tidy(form.rows[0]?.name ?? ""), handicap: null }));
    if (!play.send(...actions, ...more)) return;
    remember(DRAFT, null);
    if (form.tee && tee)
      noteTees(
        course?.id,
        round.seats.map(({ name }) => ({ player: name, tee: tee.name })),
      );
    const settingUp = screen === "/round-setup";
    if (settingUp) navigate(roundPath("/quick-round", play.id), { replace: true });
    navigate(roundPath(screen, play.id), { replace: !settingUp, state: { cameFromQuickRound: settingUp } });
  }

  const players = (
    <QuickPlayers rows={form.rows} onChange={(rows) => change({ rows })} onFocus={() => setDraft(form)}>
      <div className="-mb-2 empty:hidden">
        {game.teams === "optional" && bet.seats.length > 2 && (
          <Switch
            label={t("Team Game")}
            hint={t("The top of the list against the bottom")}
            checked={form.teams}
            onChange={(teams) => change({ teams })}
          />
        )}
        {allHaveHandicaps(form) && !game.scoreless && !game.gross && (
          <Switch
            label={t("Handicap Adjusted")}
            checked={!form.gross}
            onChange={(net) => change({ gross: !net })}
          />
        )}
      </div>
    </QuickPlayers>
  );
  const footer = (
    <Agreement
      bets={round.bets.map((each) => betName(round, each))}
      terms={
        problem ? (
          say(problem, round.seats)
        ) : (
          <>
            <MissingPars round={round} />
            {round.bets.length > 1 ? <BetStatements play={{ round }} /> : betStatement(round, bet)}
          </>
        )
      }
    >
      <Button
        size="large"
        disabled={problem !== undefined}
        onClick={() => open("/round", { type: "round.start", at: Date.now() })}
      >
        {t("Start Round")}
      </Button>
    </Agreement>
  );

  return (
    <Page wide="columns" title={t("Quick Round")} subtitle={t("No account or signal needed")} footer={footer}>
      <Columns lead={players}>
        <CappedStrokes round={round} bet={bet} onLift={() => change({ everyStroke: true })} />
        <QuickGame game={game} bet={bet} onChange={change} />
        {round.groups[0] && (
          <QuickCourse course={course} tee={tee?.id ?? null} group={round.groups[0]} onChange={change} />
        )}
        <Button variant="link" disabled={problem !== undefined} onClick={() => open("/round-setup")}>
          {t("Presses and more bets")}
        </Button>
      </Columns>
    </Page>
  );
}
