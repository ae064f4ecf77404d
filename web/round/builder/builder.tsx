import { Plus } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import type { Game } from "../../../golf/bets/game.ts";
import { usualOptions } from "../../../golf/bets/options.ts";
import { GAMES } from "../../../golf/games/catalogue.ts";
import { houseGame, recipeFault } from "../../../golf/recipes/compile.ts";
import { senseless } from "../../../golf/recipes/faults.ts";
import { type HouseRecipe, houseRecipe, MOST, RECIPE_VERSION } from "../../../golf/recipes/recipe.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { tidy } from "../../../protocol/text.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Field } from "../../kit/field.tsx";
import { Note } from "../../kit/note.tsx";
import { Page } from "../../kit/page.tsx";
import { Picker } from "../../kit/picker.tsx";
import { recall, remember } from "../../kit/remembered.ts";
import { useNavigate } from "../../kit/router.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { OptionFields } from "../bets/editor/option-field.tsx";
import {
  asGame,
  changeGame,
  gameIdOf,
  offeredGame,
  type SavedGame,
  savedGames,
} from "../catalogue/house-games.ts";
import { NEW_PART, tidied } from "./answers.ts";
import { Example, Rules } from "./example.tsx";
import { PartQuestions } from "./part-questions.tsx";
import { sampleRound } from "./sample.ts";
import { SidesQuestions } from "./sides-questions.tsx";

interface Props {
  /** The game being changed. */
  saved: SavedGame | undefined;
  /** The game that a new one starts from. */
  from: string | null;
  crews: { id: string; name: string }[];
  /** Set where it opens over a round's set-up, which is left as it is. */
  over?: { onSave(game: Game): void; onClose(): void };
}

const BLANK: HouseRecipe = { version: RECIPE_VERSION, name: "", sides: "players", parts: [NEW_PART] };

function startFrom(id: string | null): HouseRecipe {
  const game = offeredGame(id);
  return game?.recipe ? { ...game.recipe(usualOptions(game.options)), name: "" } : BLANK;
}

interface Draft {
  draft: SavedGame;
  /** The game that it was started from. */
  from: string | null;
  /** Null forgets it. */
  setDraft(draft: SavedGame | null): void;
  /** Takes another game's rules, and keeps the name. */
  restart(from: string): void;
}

/** The draft outlives a reload. One that another version left is dropped. */
function useRecipeDraft({ saved, from: first, over }: Props): Draft {
  const keyOf = (from: string | null): string => `house-game:${saved?.id ?? (over ? "picked" : from)}`;
  const [from, setFrom] = useState(first);
  const [draft, setShown] = useState(() => {
    const left = recall<SavedGame>(keyOf(from));
    const fresh = saved ?? { id: newLongId(), recipe: startFrom(from), crew: null, mayChange: true };
    return left && houseRecipe.safeParse({ ...left.recipe, name: "draft" }).success ? left : fresh;
  });
  const keep = (next: SavedGame | null, start: string | null): void => {
    if (next) setShown(next);
    remember(keyOf(start), next);
  };
  return {
    draft,
    from,
    setDraft: (next) => keep(next, from),
    restart(start) {
      keep(null, from);
      keep({ ...draft, recipe: { ...startFrom(start), name: draft.recipe.name } }, start);
      setFrom(start);
    },
  };
}

export function Builder(props: Props): ReactNode {
  const { saved, crews, over } = props;
  const navigate = useNavigate();
  const { draft, from, setDraft, restart } = useRecipeDraft(props);
  const [trying, setTrying] = useState(false);
  const [unnamed, setUnnamed] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const { recipe } = draft;
  const { parts } = recipe;
  const change = (answers: Partial<HouseRecipe>): void =>
    setDraft({ ...draft, recipe: tidied({ ...recipe, ...answers }) });

  const fault = recipeFault(recipe);
  // A fault in the house rules must leave them there to be put right.
  const compiled = useMemo(
    () => (senseless(recipe) ? undefined : houseGame("house-example", { ...recipe, name: t("Your game") })),
    [recipe],
  );
  const game = fault ? undefined : compiled;
  const shown = useDeferredValue(game);
  const save = (): void => {
    const name = tidy(recipe.name);
    setUnnamed(!name);
    if (!name) {
      nameField.current?.focus();
      return;
    }
    const made = { ...draft, recipe: { ...recipe, name } };
    changeGame(made, "save");
    setDraft(null);
    if (over) over.onSave(asGame(made));
    else navigate(`/house-game?game=${gameIdOf(draft)}`, { replace: true });
  };

  const several = parts.length > 1 || parts[0]?.over !== "round";
  const starts = [...savedGames().map(asGame), ...GAMES].filter(({ recipe }) => recipe);
  const questions = (
    <>
      <Card>
        <Field
          label={t("What is your game called?")}
          ref={nameField}
          autoComplete="off"
          maxLength={MOST.name}
          error={unnamed && !tidy(recipe.name) ? t("Give it a name.") : undefined}
          value={recipe.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {!saved && (
          <Picker
            label={t("Start from")}
            choices={{
              "": t("Plain stroke play"),
              ...Object.fromEntries(starts.map(({ id, name }) => [id, say(name)])),
            }}
            value={from ?? ""}
            onChange={(id) => {
              restart(id);
              if (!over) navigate(`/house-game?from=${id}`, { replace: true });
            }}
          />
        )}
        {crews.length > 0 && (
          <Picker
            label={t("Whose is it?")}
            choices={{ "": t("Mine"), ...Object.fromEntries(crews.map(({ id, name }) => [id, name])) }}
            value={draft.crew ?? ""}
            onChange={(crew) => setDraft({ ...draft, crew: crew || null })}
          />
        )}
      </Card>
      <SidesQuestions recipe={recipe} onChange={change} />
      {parts.map((part, at) => (
        <PartQuestions
          key={at}
          recipe={recipe}
          part={part}
          onChange={(answers) => change({ parts: parts.with(at, { ...part, ...answers }) })}
          onRemove={() => change({ parts: parts.toSpliced(at, 1) })}
        />
      ))}
      {parts.length < MOST.parts && (
        <Button variant="soft" onClick={() => change({ parts: [...parts, { ...NEW_PART }] })}>
          <Plus aria-hidden /> {t("Another part, won on its own")}
        </Button>
      )}
      {(several || Object.keys(compiled?.options ?? {}).length > 0) && (
        <Card title={t("House rules")}>
          {several && (
            <Switch
              label={t("One buy-in for it all")}
              hint={t("The stake is divided among everything that is played for.")}
              checked={recipe.buyIn ?? false}
              onChange={(on) => change({ buyIn: on || undefined })}
            />
          )}
          {compiled && <UsualRules game={compiled} recipe={recipe} onChange={change} />}
        </Card>
      )}
    </>
  );
  const footer = (
    <div className="flex flex-col gap-2">
      <div role="status" className="empty:hidden">
        {fault && <Note tone="warning">{say(fault)}</Note>}
      </div>
      <div className="flex gap-2 *:flex-1">
        <Button
          variant="soft"
          size="large"
          className={over ? undefined : "lg:hidden"}
          disabled={!game}
          onClick={() => setTrying(true)}
        >
          {t("Try it")}
        </Button>
        <Button size="large" disabled={!game} onClick={save}>
          {over ? t("Save and play") : t("Save game")}
        </Button>
      </div>
    </div>
  );
  const preview = shown && (
    <>
      <Rules game={shown} />
      <Example game={shown} />
    </>
  );
  const trial = trying && (
    <Sheet title={tidy(recipe.name) || t("Your game")} onClose={() => setTrying(false)}>
      {preview}
    </Sheet>
  );
  if (over) {
    return (
      <Sheet title={t("Make a game")} footer={footer} onClose={over.onClose}>
        {questions}
        {trial}
      </Sheet>
    );
  }
  return (
    <Page
      wide="columns"
      title={saved ? t("Change a Game") : t("Make a Game")}
      back={saved ? `/house-game?game=${gameIdOf(saved)}` : "/games"}
      footer={footer}
    >
      <Columns lead={questions} className="lg:items-stretch">
        <div className="flex flex-col gap-[inherit] lg:sticky lg:top-18">{preview}</div>
      </Columns>
      {trial}
    </Page>
  );
}

interface UsualProps {
  game: Game;
  recipe: HouseRecipe;
  onChange(answers: Partial<HouseRecipe>): void;
}

/** What each bet of the game starts with. Amounts of money belong to the bet, which knows its currency. */
function UsualRules({ game, recipe, onChange }: UsualProps): ReactNode {
  const round = sampleRound(game);
  const [bet] = round.bets;
  const plain = usualOptions(houseGame(game.id, { ...recipe, usual: undefined }).options);
  const options = Object.fromEntries(
    Object.entries(game.options).filter(
      ([name, { isStake }]) => !isStake && name !== "base" && name !== "payout",
    ),
  );
  const change = ({ options: chosen = {} }: { options?: Record<string, unknown> }): void => {
    const usual = Object.entries(chosen).filter(([name, value]) => !sameValue(value, plain[name]));
    onChange({ usual: usual.length > 0 ? (Object.fromEntries(usual) as HouseRecipe["usual"]) : undefined });
  };
  return (
    bet &&
    [true, false].map((unfolded) => (
      <OptionFields
        key={String(unfolded)}
        round={round}
        game={{ ...game, options }}
        bet={bet}
        unfolded={unfolded}
        onChange={change}
      />
    ))
  );
}
