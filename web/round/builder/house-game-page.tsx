/** A house game: shared by link, kept on this phone, or being made. */
import { Share2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { houseGame } from "../../../golf/recipes/compile.ts";
import type { HouseRecipe } from "../../../golf/recipes/recipe.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { Note } from "../../kit/note.tsx";
import { Page } from "../../kit/page.tsx";
import { useLocation, useNavigate, useSearchParams } from "../../kit/router.tsx";
import { share } from "../../kit/share.ts";
import { Empty } from "../../kit/states.tsx";
import { playPath } from "../catalogue/game-card.tsx";
import { changeGame, gameIdOf, type SavedGame, savedGames, useHouseGames } from "../catalogue/house-games.ts";
import { Builder } from "./builder.tsx";
import { Example, Rules } from "./example.tsx";
import { linkTo, recipeIn } from "./link.ts";

export function HouseGamePage(): ReactNode {
  const { hash } = useLocation();
  const [query] = useSearchParams();
  const { games, crews } = useHouseGames();
  const saved = games.find((game) => gameIdOf(game) === query.get("game"));
  if (hash) return <Shared fragment={hash} />;
  if (query.has("game") && !saved)
    return <Missing text={t("It may have been deleted, or be another account's.")} />;
  if (saved && !query.has("change")) return <Kept saved={saved} />;
  return <Builder key={saved?.id} saved={saved} from={query.get("from")} crews={crews} />;
}

const Missing = ({ text }: { text: string }): ReactNode => (
  <Page title={t("House Game")} back="/games">
    <Empty title={t("This game cannot be opened")} text={text}>
      <ButtonLink to="/games">{t("See all games")}</ButtonLink>
    </Empty>
  </Page>
);

function Described({ recipe, children }: { recipe: HouseRecipe; children?: ReactNode }): ReactNode {
  const game = houseGame("house-example", recipe);
  const rules = (
    <>
      <Rules game={game} />
      {children}
    </>
  );
  return (
    <Columns lead={rules}>
      <Example game={game} />
    </Columns>
  );
}

function Shared({ fragment }: { fragment: string }): ReactNode {
  const navigate = useNavigate();
  const recipe = useMemo(() => recipeIn(fragment), [fragment]);
  if (!recipe) return <Missing text={t("Its link may have been cut short. Ask for it to be sent again.")} />;
  const keep = (): void => {
    const had = savedGames().find((game) => sameValue(game.recipe, recipe));
    const game = had ?? { id: newLongId(), recipe, crew: null, mayChange: true };
    if (!had) changeGame(game, "save");
    navigate(`/house-game?game=${gameIdOf(game)}`, { replace: true });
  };
  const footer = (
    <Button size="large" onClick={keep}>
      {t("Add to my games")}
    </Button>
  );
  return (
    <Page wide="columns" title={recipe.name} subtitle={t("A house game")} back="/games" footer={footer}>
      <Described recipe={recipe} />
    </Page>
  );
}

function Kept({ saved }: { saved: SavedGame }): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const [deleting, setDeleting] = useState(false);
  const { recipe, mayChange, crew, unsent } = saved;
  const id = gameIdOf(saved);
  const send = (
    <Button
      variant="ghost"
      size="small"
      onClick={() =>
        share({ text: t`Let's play ${recipe.name}`, url: linkTo(recipe) }, { title: t("Link copied") })
      }
    >
      <Share2 aria-hidden /> {t("Share")}
    </Button>
  );
  const footer = (
    <>
      <ButtonLink to={`/host-game?game=${id}`} variant="soft" size="large">
        {t("Host Game")}
      </ButtonLink>
      <ButtonLink to={playPath(id)} size="large">
        {t("Play")}
      </ButtonLink>
    </>
  );
  return (
    <Page
      wide="columns"
      title={recipe.name}
      subtitle={crew ? t("A crew's game") : t("Your house game")}
      back="/games"
      actions={send}
      footer={footer}
    >
      <Described recipe={recipe}>
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {mayChange && (
            <ButtonLink to={`/house-game?game=${id}&change`} variant="outline" size="small">
              {t("Change")}
            </ButtonLink>
          )}
          <ButtonLink to={`/house-game?from=${id}`} variant="outline" size="small">
            {t("Make a copy")}
          </ButtonLink>
          {mayChange && (
            <Button variant="destructive" size="small" onClick={() => setDeleting(true)}>
              {t("Delete")}
            </Button>
          )}
        </div>
        {unsent && (!me || me.guest) && (
          <Note>{t("It is kept on this phone. With an account it follows you to any other.")}</Note>
        )}
      </Described>
      {deleting && (
        <Confirm
          title={t`Delete ${recipe.name}?`}
          description={t("Rounds that played it keep their own copy, and links to it still work.")}
          action={t("Delete")}
          destructive
          onConfirm={() => {
            navigate("/games", { replace: true });
            changeGame(saved, "delete");
          }}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}
