import { Check } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { list, sentences } from "#language/grammar.ts";
import { summedGame } from "../../../golf/crews/team-totals.ts";
import { totalNeededBy } from "../../../golf/crews/totals.ts";
import type { UsualBet } from "../../../golf/crews/usual-bets.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Hint, Note } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { type Closing, type EventProps, nameIn, present } from "../crew.ts";
import { gameName } from "../setup/usual-bets.tsx";
import { type Kind, lineOf, writeScore } from "./typed-score.ts";
import { useTypedScores } from "./use-typed-scores.ts";

const KINDS: Record<Kind, string> = { card: t("Cards"), gross: t("Totals"), points: t("Points") };

/** Teams that would have to be drawn have no size, and no totals settle their bet. */
function teamGameOf(
  { crew, event }: EventProps,
  { terms, teams, inEachGroup }: UsualBet,
): ReturnType<typeof summedGame> {
  const onTeams = present(crew).filter(({ id, team }) => team && event.playing.includes(id));
  const sides = {
    groups: event.groups?.map(({ members }) => members),
    fixed: onTeams.map(({ team }) => onTeams.filter((other) => other.team === team)),
  };
  const known = (teams === "groups" || teams === "fixed") && !inEachGroup && !terms.holes && sides[teams];
  return known ? summedGame(terms, Math.max(1, ...known.map(({ length }) => length))) : undefined;
}

export function TypeScores({ crew, event, onClose }: EventProps & Closing): ReactNode {
  const teamGames = event.bets.map((bet) => teamGameOf({ crew, event }, bet));
  const needs = event.bets.map(({ terms, teams }, at) =>
    teams ? teamGames[at] && "points" : totalNeededBy(terms),
  );
  const byNines = event.holes === "all" && teamGames.some((game) => game?.byNines);
  const [kind, setKind] = useDraft<Kind>(
    `scores:${event.id}:kind`,
    event.outing || needs.includes(undefined) ? "card" : (needs[0] ?? "card"),
  );
  const [added, setAdded] = useDraft<string[]>(`scores:${event.id}:added`, []);
  const players = [
    ...new Set([
      ...(event.groups?.flatMap(({ members }) => members) ?? []),
      ...event.playing.toSorted((a, b) => nameIn(crew, a).localeCompare(nameIn(crew, b))),
      ...added,
      ...event.results.map(({ member }) => member).sort(),
    ]),
  ];
  const others = present(crew).filter(({ id }) => !players.includes(id));
  const unpaid = kind === "card" ? [] : event.bets.filter((_, at) => event.outing || needs[at] !== kind);
  const { typed, problems, type, save } = useTypedScores({ crew, event }, kind);
  const [saving, setSaving] = useState(false);
  /** The first box that is not saved gets the cursor instead. */
  async function onceSaved(goOn: () => void): Promise<void> {
    setSaving(true);
    const saved = await Promise.all(players.map(save));
    setSaving(false);
    const unsaved = players[saved.indexOf(false)];
    if (unsaved) document.getElementsByName(unsaved)[0]?.focus();
    else goOn();
  }
  const footer = (
    <Button disabled={saving} onClick={() => onceSaved(onClose)}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet title={t("Type in scores")} footer={footer} onClose={onClose}>
      <Segmented<Kind>
        label={t("What was written down")}
        choices={KINDS}
        value={kind}
        onChange={(next) => onceSaved(() => setKind(next))}
      />
      <Hint>
        {sentences(
          kind === "card" &&
            t("A digit a hole, as in 453 445 354. Write a ten as 10, a twelve as (12), and a pick-up as X."),
          kind === "points" && byNines && t("The front nine and then the back, as in 14+17."),
          t("Each is saved as you leave it."),
        )}
      </Hint>
      {unpaid.length > 0 && (
        <Note tone="warning">{t`These count in the standings, but not in ${list(unpaid.map(gameName))}, which needs cards.`}</Note>
      )}
      {players.map((member) => (
        <ScoreRow
          key={member}
          {...{ crew, event, member, kind }}
          typed={typed[member]}
          problem={problems[member]}
          onType={(text) => type(member, text)}
          onLeave={() => save(member)}
        />
      ))}
      {others.length > 0 && (
        <Picker
          label={t("Somebody else who played")}
          value=""
          choices={[["", t("Choose")], ...others.map(({ id, name }) => [id, name] as const)]}
          onChange={(id) => setAdded([...added, id])}
        />
      )}
    </Sheet>
  );
}

interface RowProps extends EventProps {
  member: string;
  kind: Kind;
  /** Undefined while the box shows what is saved. */
  typed: string | undefined;
  problem: string | undefined;
  onType(text: string): void;
  onLeave(): void;
}

function ScoreRow({ crew, event, member, kind, typed, problem, onType, onLeave }: RowProps): ReactNode {
  const saved = writeScore(event, member, kind);
  function next(submitted: FormEvent<HTMLFormElement>): void {
    submitted.preventDefault();
    const below = submitted.currentTarget.nextElementSibling?.querySelector("input");
    if (below) below.focus();
    else onLeave();
  }
  const label = (
    <span className="flex items-center gap-1">
      {nameIn(crew, member)}
      {saved && typed === undefined && (
        <span className="ml-auto flex items-center gap-1 font-normal text-win">
          <Check aria-label={t("Saved")} className="size-4" />{" "}
          {kind === "card" && lineOf(event, member)?.gross}
        </span>
      )}
    </span>
  );
  return (
    <form onSubmit={next}>
      <Field
        name={member}
        label={label}
        error={problem}
        inputMode="tel"
        enterKeyHint="next"
        autoComplete="off"
        value={typed ?? saved}
        onChange={({ target }) => onType(target.value)}
        onBlur={onLeave}
      />
    </form>
  );
}
