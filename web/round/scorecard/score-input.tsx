import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { MAX_SCORE, PICKED_UP, type Score } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import { fitAboveKeyboard } from "../../kit/above-keyboard.ts";
import { Button } from "../../kit/button.tsx";

/** "1" may be the start of "12", and an empty cell the start of a correction. */
const PAUSE = 1200;

/** Null for no score, as 0 and anything that is not a number are. Undefined when it is too high to be one. */
function readScore(text: string): Score | null | undefined {
  const typed = text.normalize("NFKC").trim();
  if (typed.toUpperCase() === PICKED_UP) return PICKED_UP;
  const score = Number.parseInt(typed, 10);
  if (!(score > 0)) return null;
  return score <= MAX_SCORE ? score : undefined;
}

interface Props {
  id: string;
  label: string;
  describedBy: string | undefined;
  score: Score | undefined;
  readOnly: boolean;
  onScore(score: Score | null): void;
  /** Whether what was last typed was refused. Leaving the box forgives it. */
  onRefused(refused: boolean): void;
  onEnter(): void;
}

export function ScoreInput(props: Props): ReactNode {
  const { id, label, describedBy, score, readOnly, onScore, onRefused, onEnter } = props;
  const [typed, setTyped] = useState<string>();
  const [focused, setFocused] = useState(false);
  const waiting = useRef<{ value: Score | null }>(undefined);
  const save = useRef(onScore);
  save.current = onScore;

  const flush = useCallback((): void => {
    const held = waiting.current;
    waiting.current = undefined;
    if (held) save.current(held.value);
    setTyped(undefined);
  }, []);

  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(flush, PAUSE);
    const done = new AbortController();
    window.addEventListener("pagehide", flush, done);
    document.addEventListener("visibilitychange", flush, done);
    return () => {
      clearTimeout(timer);
      done.abort();
    };
  }, [typed, flush]);
  useEffect(() => flush, [flush]);

  function change(text: string): void {
    const value = readScore(text);
    onRefused(value === undefined);
    if (value === undefined) {
      // The "1" of a mistyped "16" is no hole in one.
      waiting.current = undefined;
      flush();
      return;
    }
    waiting.current = { value };
    if (value === null || value === 1) setTyped(value ? "1" : "");
    else flush();
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    flush();
    onEnter();
  }

  function pickUp(): void {
    change(PICKED_UP);
    onEnter();
  }

  const box = (
    <input
      id={id}
      aria-label={label}
      aria-describedby={describedBy}
      inputMode="numeric"
      enterKeyHint="next"
      autoComplete="off"
      readOnly={readOnly}
      value={typed ?? score ?? ""}
      onFocus={({ target }) => {
        target.select();
        setFocused(true);
      }}
      onClick={({ currentTarget }) => currentTarget.select()}
      onChange={({ target }) => change(target.value)}
      onKeyDown={keyDown}
      onBlur={() => {
        flush();
        setFocused(false);
        onRefused(false);
      }}
      className="relative h-[2.75rem] w-full min-w-0 bg-transparent text-center text-base font-bold -outline-offset-3"
    />
  );
  return (
    <>
      {box}
      {focused && !readOnly && <PickUpKey onPress={pickUp} />}
    </>
  );
}

/** The key that a phone's number pad lacks. It sits on top of the pad, and leaves the focus in the box. */
function PickUpKey({ onPress }: { onPress(): void }): ReactNode {
  return createPortal(
    <div
      ref={fitAboveKeyboard}
      className="pointer-events-none fixed inset-0 z-30 flex items-end justify-end px-3 pb-[max(0.5rem,calc(5.5rem-var(--keyboard)))] pointer-fine:hidden"
    >
      <Button
        tabIndex={-1}
        className="pointer-events-auto shadow-lg"
        onMouseDown={(event) => event.preventDefault()}
        onClick={onPress}
      >
        {t("X · Picked up")}
      </Button>
    </div>,
    document.body,
  );
}
