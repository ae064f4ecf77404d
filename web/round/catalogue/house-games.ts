/** The house games on this phone. They are played and changed without signal, and sent when there is an account to keep them. */
import { useQuery } from "@tanstack/react-query";
import type { Game } from "../../../golf/bets/game.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import { houseGame } from "../../../golf/recipes/compile.ts";
import { houseRecipe } from "../../../golf/recipes/recipe.ts";
import type { KeptGame } from "../../../protocol/house-games.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { queryClient } from "../../data/api/queries.ts";
import { currentMe, useMe } from "../../data/session/me.ts";
import { recall, remember } from "../../kit/remembered.ts";
import { toastError } from "../../kit/toast.ts";

export interface SavedGame extends KeptGame {
  /** What the server has yet to be told. */
  unsent?: "save" | "delete";
}

interface Shelf {
  games: SavedGame[];
  /** Those that a game can be kept with. */
  crews: { id: string; name: string }[];
}

const NAME = "house-games";

const shelf = (): Shelf => recall<Shelf>(NAME) ?? { games: [], crews: [] };

/** A newer version may have kept a recipe that this one cannot read. */
export const savedGames = (): SavedGame[] =>
  shelf().games.filter(({ unsent, recipe }) => unsent !== "delete" && houseRecipe.safeParse(recipe).success);

export const gameIdOf = ({ id }: Pick<KeptGame, "id">): string => `house-${id}`;

export const asGame = (saved: SavedGame): Game => houseGame(gameIdOf(saved), saved.recipe);

const savedGame = (id: string | null): SavedGame | undefined =>
  savedGames().find((saved) => gameIdOf(saved) === id);

/** A game of the catalogue's, or a house game that is on this phone. */
export function offeredGame(id: string | null): Game | undefined {
  const saved = id?.startsWith("house-") && savedGame(id);
  return saved ? asGame(saved) : findGame(id ?? "");
}

/** A game that the server refuses stays on the phone, as its owner's own. */
async function send(game: SavedGame): Promise<SavedGame | undefined> {
  const { id, recipe, crew, unsent } = game;
  const route = api["house-games"][":id"];
  try {
    await ask(
      unsent === "save"
        ? route.$put({ param: { id }, json: { recipe, crew } })
        : route.$delete({ param: { id } }),
    );
  } catch (error) {
    if (!(error instanceof ApiError) || ![400, 403, 404, 409].includes(error.status)) throw error;
    if (unsent === "save") {
      toastError(t`${recipe.name} is only on this phone`, error.message);
      return game;
    }
  }
  return undefined;
}

async function catchUp(): Promise<Shelf> {
  const me = currentMe();
  if (!me || me.guest) return shelf();
  const sent = new Set<string>();
  for (const game of shelf().games.filter(({ unsent }) => unsent)) {
    if (!(await send(game))) sent.add(JSON.stringify(game));
  }
  const kept = await ask(api["house-games"].$get());
  if (currentMe()?.id !== me.id) return shelf();
  // A game can have been changed again while its last change was on the way.
  const waiting = shelf().games.filter((game) => game.unsent && !sent.has(JSON.stringify(game)));
  const others = kept.games.filter(({ id }) => !waiting.some((game) => game.id === id));
  remember(NAME, { crews: kept.crews, games: [...waiting, ...others] });
  return shelf();
}

/** Saves or deletes a game. */
export function changeGame(game: SavedGame, unsent: SavedGame["unsent"]): void {
  const { games, crews } = shelf();
  const changed = { crews, games: [{ ...game, unsent }, ...games.filter(({ id }) => id !== game.id)] };
  remember(NAME, changed);
  queryClient.setQueriesData({ queryKey: [NAME] }, changed);
  void queryClient.invalidateQueries({ queryKey: [NAME], refetchType: "all" });
}

export function useHouseGames(): Shelf {
  const me = useMe();
  const { data } = useQuery({
    queryKey: [NAME, me?.id, me?.guest],
    queryFn: catchUp,
    initialData: shelf,
    initialDataUpdatedAt: 0,
    staleTime: 30_000,
  });
  return { crews: data.crews, games: savedGames() };
}
