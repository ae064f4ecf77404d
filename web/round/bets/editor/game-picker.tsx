import { type ReactNode, Suspense, useState } from "react";
import { count } from "#language/grammar.ts";
import type { Game } from "../../../../golf/bets/game.ts";
import { GAMES } from "../../../../golf/games/catalogue.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Input } from "../../../kit/field.tsx";
import { lazyPart } from "../../../kit/lazy-part.ts";
import { asGame, useHouseGames } from "../../catalogue/house-games.ts";
import { eachOnce, groupsFor, search } from "../../catalogue/occasions.ts";

const Builder = lazyPart(() => import("../../builder/builder.tsx"), "Builder");

const playersFor = ({ players: { min, max } }: Game): string =>
  min === max ? count(min, "player") : t`${min}–${max} players`;

interface Props {
  /** Offers only the games that any number can play, from any groups. */
  inField?: boolean;
  onPick(game: Game): void;
}

export function GamePicker({ inField, onPick }: Props): ReactNode {
  const [sought, setSought] = useState("");
  const [making, setMaking] = useState(false);
  const { games: saved, crews } = useHouseGames();
  const house = saved.map(asGame);
  const pickNew = (game: Game): void => {
    setMaking(false);
    onPick(game);
  };
  const suits = (game: Game): boolean => game.field || !inField;
  const groups = eachOnce(groupsFor(house).map((group) => ({ ...group, games: group.games.filter(suits) })));
  const found = sought.trim() ? search([...house, ...GAMES], sought).filter(suits) : undefined;
  return (
    <div className="flex flex-col gap-3">
      <Input
        type="search"
        aria-label={t("Search games")}
        placeholder={t("Search by any name")}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <Button variant="soft" size="small" onClick={() => setMaking(true)}>
        {t("Make your own game")}
      </Button>
      {found ? (
        <ul className="divide-y rounded-2xl border bg-card">
          {found.map((game) => (
            <li key={game.id}>
              <Found game={game} inField={inField} onPick={onPick} />
            </li>
          ))}
          {found.length === 0 && <li className="p-3">{t("No game goes by that name.")}</li>}
        </ul>
      ) : (
        groups.map(({ title, games }) => (
          <fieldset key={title} className="min-w-0">
            <legend className="mb-1 text-sm font-semibold text-muted-foreground">{title}</legend>
            <div className="flex flex-wrap gap-1.5">
              {games.map((game) => (
                <Button
                  key={game.id}
                  variant="outline"
                  size="small"
                  title={say(game.description)}
                  onClick={() => onPick(game)}
                >
                  {say(game.name)}
                </Button>
              ))}
            </div>
          </fieldset>
        ))
      )}
      {making && (
        <Suspense>
          <Builder
            saved={undefined}
            from={null}
            crews={crews}
            over={{ onSave: pickNew, onClose: () => setMaking(false) }}
          />
        </Suspense>
      )}
    </div>
  );
}

const Found = ({ game, inField, onPick }: Props & { game: Game }): ReactNode => (
  <button
    type="button"
    aria-label={say(game.name)}
    aria-describedby={`about-${game.id}`}
    onClick={() => onPick(game)}
    className="block w-full rounded-2xl px-3 py-2 text-left hover:bg-muted"
  >
    <span className="flex items-baseline justify-between gap-2">
      <span className="font-semibold">{say(game.name)}</span>
      <span className="shrink-0 text-xs text-muted-foreground">{!inField && playersFor(game)}</span>
    </span>
    <span id={`about-${game.id}`} className="block text-sm text-muted-foreground">
      {say(game.description)}
    </span>
  </button>
);
