import { ChartLine, Pause, Play, Radio, Trophy, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { Extra } from "../kit/extra.tsx";
import { useHydrated } from "../kit/hydrated.tsx";
import { lazyPart } from "../kit/lazy-part.ts";
import { Link } from "../kit/router.tsx";

const Turner = lazyPart(() => import("./turner.tsx"), "Turner");

const FEATURES = [
  {
    title: t("Earn Dots!"),
    text: t("Win a nine, a press or a skin, and watch your level climb."),
    to: "/games",
    Icon: Trophy,
  },
  {
    title: t("Friend System"),
    text: t("Find your regulars, and put them on the card in a tap."),
    to: "/profile",
    Icon: Users,
  },
  {
    title: t("Multiplayer Games"),
    text: t("Share a code, and every phone keeps the same card."),
    to: "/join-game",
    Icon: Radio,
  },
  {
    title: t("Track Everything"),
    text: t("Scores, drinks and who owes whom, signal or not."),
    to: "/games",
    Icon: ChartLine,
  },
];

export function Features(): ReactNode {
  const hydrated = useHydrated();
  const [chosen, setTurning] = useState<boolean>();
  const turning = chosen ?? (hydrated && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [shown, setShown] = useState(0);
  const [viewport, setViewport] = useState<HTMLElement | null>(null);

  return (
    <section
      aria-roledescription={t("carousel")}
      aria-label={t("Features")}
      className="rounded-2xl bg-accent text-accent-foreground"
    >
      <div ref={setViewport} className="overflow-hidden rounded-2xl">
        <div className="flex">
          {FEATURES.map(({ title, text, to, Icon }) => (
            <Link
              key={title}
              to={to}
              className="flex min-w-0 flex-[0_0_100%] items-center gap-3 rounded-2xl px-4 pt-4 -outline-offset-3"
            >
              <span className="flex size-12 shrink-0 items-center justify-center rounded-full bg-pine text-flag">
                <Icon aria-hidden />
              </span>
              <span>
                <span className="block font-display text-lg font-semibold">{title}</span>
                <span className="block text-sm">{text}</span>
              </span>
            </Link>
          ))}
        </div>
      </div>
      <div className="flex items-center justify-center min-[22rem]:pl-11">
        {FEATURES.map(({ title }, place) => (
          <button
            key={title}
            type="button"
            aria-label={t`Show card ${place + 1}`}
            aria-current={place === shown}
            disabled={!hydrated}
            onClick={() => setShown(place)}
            className="flex size-11 items-center justify-center"
          >
            <span className={`h-2 rounded-full bg-current ${place === shown ? "w-5" : "w-2 opacity-50"}`} />
          </button>
        ))}
        <Button
          variant="ghost"
          size="icon"
          className="[&_svg]:size-4"
          aria-label={turning ? t("Pause the cards") : t("Turn the cards")}
          disabled={!hydrated}
          onClick={() => setTurning(!turning)}
        >
          {turning ? <Pause /> : <Play />}
        </Button>
      </div>
      <Extra>
        <Turner viewport={viewport} turning={turning} shown={shown} onShown={setShown} />
      </Extra>
    </section>
  );
}
