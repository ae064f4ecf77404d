import { Check } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { list, sentences } from "#language/grammar.ts";
import { EVENT_HOLES } from "../../../golf/crews/crew.ts";
import { summedGame } from "../../../golf/crews/team-totals.ts";
import { totalNeededBy } from "../../../golf/crews/totals.ts";
import type { UsualBet } from "../../../golf/crews/usual-bets.ts";
import { readPaperCard } from "../../../golf/field/paper.ts";
import type { TypedScore } from "../../../protocol/crews/events.ts";
import type { ResultLine } from "../../../protocol/crews/views.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Hint, Note } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useChange } from "../../money/use-change.ts";
import { atMember, type Closing, type EventProps, nameIn, present } from "../crew.ts";
import { eventApi } from "../queries.ts";
import { gameName } from "../setup/usual-bets.tsx";
import { tellingUnsettled } from "./ending.tsx";

const KINDS = { card: t("Cards"), gross: t("Totals"), points: t("Points") };
type Kind = keyof typeof KINDS;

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
  return (
    <Sheet
      title={t("Type in scores")}
      footer={<Button onClick={onClose}>{t("Done")}</Button>}
      onClose={onClose}
    >
      <Segmented<Kind> label={t("What was written down")} choices={KINDS} value={kind} onChange={setKind} />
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
        <ScoreRow key={`${member} ${kind}`} crew={crew} event={event} member={member} kind={kind} />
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

function written(line: ResultLine | undefined, kind: Kind, holes: number[]): string {
  if (!line || (kind === "card") !== Object.keys(line.card).length > 0) return "";
  if (kind === "points" && line.front !== undefined && line.points !== null)
    return `${line.front}+${line.points - line.front}`;
  if (kind !== "card") return String(line[kind] ?? "");
  const marks = holes
    .flatMap((hole) => line.card[hole] ?? [])
    .map((gross) => (gross > 10 ? `(${gross})` : gross));
  return marks.map((mark, at) => (at > 0 && at % 3 === 0 ? ` ${mark}` : mark)).join("");
}

function ScoreRow({ crew, event, member, kind }: EventProps & { member: string; kind: Kind }): ReactNode {
  const { make, busy } = useChange();
  const holes = EVENT_HOLES[event.holes];
  const line = event.results.find((each) => each.member === member);
  const saved = written(line, kind, holes);
  const [typed, setTyped] = useDraft<string>(`scores:${event.id}:${member}:${kind}`);
  const [problem, setProblem] = useState<string>();
  function read(text: string): TypedScore | string {
    const figures =
      text
        .normalize("NFKC")
        .replaceAll("−", "-")
        .match(/[^\s+/]+/g)
        ?.map(Number) ?? [];
    const other =
      line?.typed && Object.keys(line.card).length === 0
        ? line
        : { gross: null, points: null, front: undefined };
    if (kind !== "card") {
      const [first, second] = figures;
      const most = kind === "points" && holes.length === 18 ? 2 : 1;
      if (first === undefined || figures.length > most || !figures.every(Number.isInteger))
        return most === 2 ? t("Give whole points, as in 31 or 14+17.") : t("That is not a whole number.");
      if (kind === "gross") return { gross: first, points: other.points, front: other.front };
      return {
        gross: other.gross,
        points: first + (second ?? 0),
        front: second === undefined ? undefined : first,
      };
    }
    const { scores, problem } = readPaperCard(text, holes.length);
    const isEnough =
      scores.length >= (event.officialAfter ?? Infinity) &&
      !readPaperCard(text, scores.length).problem &&
      scores.length < holes.length;
    return problem && !isEnough
      ? say(problem)
      : { scores: scores.map((value, at) => ({ hole: holes[at] ?? 1, value })) };
  }
  function save(): void {
    if (typed === undefined || typed === saved || busy) return;
    const json = typed.trim() ? read(typed) : null;
    setProblem(typeof json === "string" ? json : undefined);
    if (typeof json === "string") return;
    const [route, param] = [eventApi.scores[":member"], atMember({ crew, event }, member)];
    make(
      () => tellingUnsettled({ crew, event }, json ? route.$put({ param, json }) : route.$delete({ param })),
      () => setTyped((now) => (now === typed ? undefined : now)),
    );
  }
  function next(submitted: FormEvent<HTMLFormElement>): void {
    submitted.preventDefault();
    const below = submitted.currentTarget.nextElementSibling?.querySelector("input");
    if (below) below.focus();
    else save();
  }
  const label = (
    <span className="flex items-center gap-1">
      {nameIn(crew, member)}
      {saved && typed === undefined && (
        <span className="ml-auto flex items-center gap-1 font-normal text-win">
          <Check aria-label={t("Saved")} className="size-4" /> {kind === "card" && line?.gross}
        </span>
      )}
    </span>
  );
  return (
    <form onSubmit={next}>
      <Field
        label={label}
        error={problem}
        inputMode="tel"
        enterKeyHint="next"
        autoComplete="off"
        value={typed ?? saved}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={save}
      />
    </form>
  );
}
