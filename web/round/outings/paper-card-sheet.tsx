import { type ReactNode, useRef } from "react";
import { readPaperCard } from "../../../golf/field/paper.ts";
import { sum } from "../../../golf/math.ts";
import { PICKED_UP } from "../../../golf/round.ts";
import { ballsOn } from "../../../golf/scores/balls.ts";
import { holesOfGroup } from "../../../golf/scores/progress.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import type { Person } from "../../../protocol/round/read.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { toast } from "../../kit/toast.ts";
import type { Board } from "./use-board.ts";

interface Props {
  play: Play;
  board: Board | undefined;
  person: Person;
  onClose(): void;
}

/** A group hands in its cards together, so each leads on to the next that is still out. */
export function PaperCardSheet({ play, board, person: first, onClose }: Props): ReactNode {
  const [person, setPerson] = useDraft(`paper:${first.id}`, first);
  const [typedIn, setTypedIn] = useDraft<string[]>(`paper:${first.id}:done`, []);
  const [text, setText] = useDraft(`paper:${first.id}:scores`, "");
  const field = useRef<HTMLInputElement>(null);
  const holes = holesOfGroup(play.field, person.group).toSorted((a, b) => a - b);
  const { scores, problem } = readPaperCard(text, holes.length);
  const totalOf = (from: number, to: number): number =>
    sum(scores.slice(from, to).map((score) => (score === PICKED_UP ? 0 : score)));

  const total = totalOf(0, holes.length);
  // Partners who play one ball hand in one card.
  const sharing = (hole: number): string[] =>
    ballsOn(play.field, person.group, hole).find(({ seats }) => seats.includes(person.id))?.seats ?? [
      person.id,
    ];
  const owners = [...new Set(holes.flatMap(sharing))];
  const isOut = (id: string): boolean =>
    ![...typedIn, ...owners].includes(id) &&
    board?.players.some(({ seat, left }) => seat === id && left > 0) === true;
  const next = play.people.find(({ id, group }) => group === person.group && isOut(id));

  function save(then?: Person): void {
    if (problem !== undefined) return;
    const entered = holes.flatMap((hole, at) => (scores[at] ? { hole, value: scores[at] } : []));
    const cards = owners.map(
      (seat): Action => ({
        type: "card.enter",
        seat,
        scores: entered.filter(({ hole }) => sharing(hole).includes(seat)),
      }),
    );
    if (!play.send(...cards)) return;
    toast({ title: t`${person.name}'s card is in` });
    if (then) {
      setTypedIn([...typedIn, ...owners]);
      setPerson(then);
      setText("");
      field.current?.focus();
    } else onClose();
  }

  return (
    <Sheet
      title={t`${person.name}'s card`}
      description={t`A digit a hole, from hole ${holes[0]}. It replaces any scores from their group's phones.`}
      onClose={onClose}
      footer={
        <>
          <Button
            variant={next ? "outline" : "primary"}
            disabled={problem !== undefined}
            onClick={() => save()}
          >
            {t("Save card")}
          </Button>
          {next && (
            <Button disabled={problem !== undefined} onClick={() => save(next)}>
              {t("Save and next")}
            </Button>
          )}
        </>
      }
    >
      <form
        className="flex flex-col gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          save(next);
        }}
      >
        <Field
          label={t("Scores")}
          autoFocus
          ref={field}
          enterKeyHint={next ? "next" : "done"}
          inputMode="numeric"
          autoComplete="off"
          maxLength={120}
          placeholder={"453445354443545344".slice(0, holes.length)}
          hint={(text && problem && say(problem)) || t("Type 10 for a ten. For more, use the buttons.")}
          className="[&_input]:text-xl [&_input]:tracking-wider"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {/* A phone's number pad has none of these. */}
        <div className="flex flex-wrap gap-1 *:flex-auto">
          {["(11)", "(12)", "(13)", "(14)", "(15)", PICKED_UP].map((mark) => (
            <Button
              key={mark}
              variant="outline"
              size="small"
              className="min-w-11 px-1 whitespace-nowrap"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => setText(text + mark)}
            >
              {mark === PICKED_UP ? t("Pick-up") : mark.slice(1, -1)}
            </Button>
          ))}
        </div>
      </form>
      <ol
        aria-label={t("As read")}
        className="grid grid-cols-9 gap-1 text-center whitespace-nowrap tabular-nums"
      >
        {holes.map((hole, at) => (
          <li key={hole} className="rounded-lg border bg-card">
            <span className="block text-[12px] text-muted-foreground">{hole}</span>{" "}
            <span className="block min-h-[1.5em] text-[min(1.125rem,6vw)] font-bold">{scores[at]}</span>
          </li>
        ))}
      </ol>
      <p role="status" className="text-center font-semibold">
        {holes.length === 18 && `${t`Out ${totalOf(0, 9)} · In ${totalOf(9, 18)}`} · `}
        {scores.includes(PICKED_UP) ? t`Total ${total}, without pick-ups` : t`Total ${total}`}
      </p>
    </Sheet>
  );
}
