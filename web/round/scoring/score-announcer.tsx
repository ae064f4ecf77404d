import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Cells, cellsOf } from "../../../protocol/round/cells.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { nameOf } from "./whereabouts.ts";

/** A hole's scores come in a rush. They are read out together, once it has passed. */
const QUIET = 2500;
const MOST_READ = 4;

function newsOf(play: Play, before: Cells): string {
  const news = cellsOf(play.cells, "score").flatMap(([place, score]) => {
    const [seat = "", hole] = place.split("/");
    const fresh = before[`score/${place}`] !== score && play.cells[`seat/${seat}`]?.group === play.group;
    if (!fresh) return [];
    const name = nameOf(play, seat);
    return typeof score === "number"
      ? t`${name} made ${score} on hole ${hole}.`
      : t`${name} picked up on hole ${hole}.`;
  });
  return news.length > MOST_READ ? t`${news.length} scores came in.` : news.join(" ");
}

/** Tells a screen reader of the scores that other phones enter. */
export function ScoreAnnouncer({ play }: { play: Play }): ReactNode {
  const [news, setNews] = useState("");
  const told = useRef(play.cells);
  useEffect(() => {
    // What differs from the room's card was entered here, and needs no telling.
    const own = cellsOf(play.cells, "score").filter(
      ([place, score]) => play.confirmed?.cells[`score/${place}`] !== score,
    );
    if (own.length > 0)
      told.current = {
        ...told.current,
        ...Object.fromEntries(own.map(([place, score]) => [`score/${place}`, score])),
      };
    const timer = setTimeout(() => {
      const fresh = newsOf(play, told.current);
      told.current = play.cells;
      if (fresh) setNews(fresh);
    }, QUIET);
    return () => clearTimeout(timer);
  }, [play]);
  return (
    <p aria-live="polite" className="sr-only">
      {news}
    </p>
  );
}
