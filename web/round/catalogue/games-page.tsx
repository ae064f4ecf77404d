import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { GAMES } from "../../../golf/games/catalogue.ts";
import { t } from "../../../words/translate.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Chip } from "../../kit/chip.tsx";
import { Input } from "../../kit/field.tsx";
import { useHydrated } from "../../kit/hydrated.tsx";
import { Page } from "../../kit/page.tsx";
import { useSearchParams } from "../../kit/router.tsx";
import { Empty } from "../../kit/states.tsx";
import { NO_FILTER, passes, sizeOf } from "./filter.ts";
import { FilterMenu } from "./filter-menu.tsx";
import { GameCard } from "./game-card.tsx";
import { asGame, useHouseGames } from "./house-games.ts";
import { GROUPS, groupsFor, search } from "./occasions.ts";

export function GamesPage(): ReactNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const [query, setQuery] = useSearchParams();
  const [sought, setSought] = useState("");
  // The page is drawn by the build, which knows nobody's games.
  const hydrated = useHydrated();
  const house = useHouseGames().games.map(asGame);
  const groups = hydrated ? groupsFor(house) : GROUPS;
  const narrowed = sought.trim() !== "" || sizeOf(filter) > 0;
  const found = narrowed ? search([...house, ...GAMES], sought).filter((game) => passes(game, filter)) : [];
  const cards = (games: Game[]): ReactNode => (
    <div className="grid grid-cols-1 gap-3 *:[contain-intrinsic-block-size:auto_11rem] *:[content-visibility:auto] sm:gap-4 md:grid-cols-2 lg:grid-cols-3">
      {games.map((game) => (
        <GameCard key={game.id} game={game} inFours={filter.formats.includes("fours")} />
      ))}
    </div>
  );
  const clear = (): void => {
    setSought("");
    setFilter(NO_FILTER);
  };
  const occasion = groups.find(({ id }) => hydrated && id === query.get("for"))?.id;
  return (
    <Page
      wide
      title={t("Golf Betting Games")}
      actions={<FilterMenu filter={filter} onChange={setFilter} />}
      footer={
        <ButtonLink to="/new-round" variant="flag" size="large">
          {t("Ready to Play? Start a Round")}
        </ButtonLink>
      }
    >
      <div className="flex gap-2">
        <Input
          type="search"
          aria-label={t("Search games")}
          placeholder={t("Search")}
          disabled={!hydrated}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        <ButtonLink to="/house-game" variant="soft" size="small" className="shrink-0">
          <Plus aria-hidden /> {t("Make a game")}
        </ButtonLink>
      </div>
      {!narrowed && (
        <nav aria-label={t("Occasions")} className="flex flex-wrap gap-1.5">
          {groups
            .filter(({ first }) => !first)
            .map(({ id, title }) => (
              <Chip
                key={id}
                on={id === occasion}
                disabled={!hydrated}
                className="flex-auto"
                onClick={() => setQuery(id === occasion ? {} : { for: id }, { replace: true })}
              >
                {title}
              </Chip>
            ))}
        </nav>
      )}
      <p role="status" className="sr-only">
        {narrowed && count(found.length, "game")}
      </p>
      {narrowed && cards(found)}
      {narrowed && found.length === 0 && (
        <Empty
          title={t("No game like that")}
          text={t("Describe how your group plays it, and Dotcard will score it.")}
        >
          <ButtonLink to="/house-game">{t("Make your own")}</ButtonLink>
          <Button variant="outline" onClick={clear}>
            {t("See all games")}
          </Button>
        </Empty>
      )}
      {!narrowed &&
        groups
          .filter(({ id, first }) => (occasion ? id === occasion : first))
          .map(({ title, games }) => (
            <section key={title} aria-label={title} className="flex flex-col gap-2">
              {!occasion && <p className="px-1 font-semibold">{title}</p>}
              {cards(games)}
            </section>
          ))}
    </Page>
  );
}
