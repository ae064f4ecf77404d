import { Flag, LogIn, Users, Zap } from "lucide-react";
import { type ReactNode, useEffect, useReducer } from "react";
import { count } from "#language/grammar.ts";
import { t } from "../../words/translate.ts";
import { InstallOffer } from "../data/offline/install-offer.tsx";
import { useSession } from "../data/session/me.ts";
import { phoneStorage } from "../data/sync/phone-storage.ts";
import { SHELF_PREFIX } from "../data/sync/shelf.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { Avatar } from "../kit/avatar.tsx";
import { ButtonLink } from "../kit/button.tsx";
import { Extra } from "../kit/extra.tsx";
import { useHydrated } from "../kit/hydrated.tsx";
import { lazyPart } from "../kit/lazy-part.ts";
import { recall } from "../kit/remembered.ts";
import { Link } from "../kit/router.tsx";
import { cacheScoringFiles } from "../kit/scoring-files.ts";
import { ActivityFeed } from "../people/feed/activity-feed.tsx";
import { Features } from "./features.tsx";

const Lead = lazyPart(() => import("./lead.tsx"), "Lead");
const Bell = lazyPart(() => import("./lead.tsx"), "HomeBell");

export function HomePage(): ReactNode {
  const { me } = useSession();
  const hasRounds = me !== null || phoneStorage.keys().some((key) => key.startsWith(SHELF_PREFIX));
  // Room is kept for the lead as it last was, so that nothing moves under a thumb when it arrives.
  const [room, release] = useReducer(
    () => 0,
    "home-lead",
    (name) => recall<number>(name) ?? 0,
  );

  return (
    <div>
      <header className="contents">
        {/* It stays in view, as any screen's title does, so that a toast has somewhere to go. */}
        <div className="fairway sticky top-0 z-20 bg-none pt-[env(safe-area-inset-top)]">
          <div className="mx-auto flex min-h-14 max-w-5xl flex-wrap items-center gap-x-3 gap-y-1 px-4 py-1.5">
            <h1
              data-title
              className="flex flex-[1_0_auto] items-center gap-1 font-display text-[min(1.875rem,max(30px,8vw))]/[1.2] font-semibold"
            >
              <img src="/icon.svg" alt="" width={40} height={40} className="rounded-xl" />
              Dotcard
            </h1>
            <HeaderActions />
          </div>
        </div>
        <div className="fairway overflow-hidden">
          <div className="relative mx-auto max-w-5xl px-4 pt-3 pb-5 lg:pt-12 lg:pb-16">
            <p className="max-w-md font-display text-[min(1.375rem,8vw)]/tight font-semibold text-balance text-chalk/90 lg:text-4xl/tight">
              {t("Track scores, drinks, and bets with your golf crew")}
            </p>
            <img
              src="/card.svg"
              alt=""
              loading="lazy"
              width={470}
              height={190}
              className="absolute right-6 -bottom-7 -rotate-2 pointer-events-none max-[72rem]:hidden"
            />
          </div>
        </div>
      </header>

      <main className="mx-auto grid max-w-5xl grid-cols-1 items-start gap-3 p-3 sm:gap-4 sm:p-4 md:grid-cols-2">
        <div className="flex flex-col gap-3 sm:gap-4">
          <ButtonLink to="/quick-round" variant="flag" size="large">
            <Zap /> {t("Quick Round")}
          </ButtonLink>
          {hasRounds && (
            <div style={{ minHeight: room }} className="-mb-3 sm:-mb-4">
              <Extra>
                <Lead onSettled={release} />
              </Extra>
            </div>
          )}
          <nav aria-label={t("Play")} className="flex flex-wrap gap-2 max-[22rem]:text-sm">
            <ButtonLink to="/games" className="min-h-13 flex-[1_1_8rem] gap-1.5 px-1">
              <Flag /> {t("Browse Games")}
            </ButtonLink>
            <ButtonLink to="/join-game" variant="outline" className="min-h-13 flex-[1_1_8rem] gap-1.5 px-1">
              <LogIn /> {t("Join Game")}
            </ButtonLink>
            <ButtonLink to="/outings" variant="ghost" size="small" className="w-full text-primary">
              <Users /> {t("Outings")}
            </ButtonLink>
          </nav>
          <Features />
        </div>
        <div className="flex flex-col gap-3 sm:gap-4">
          <Extra>
            <InstallOffer />
          </Extra>
          <Feed />
        </div>
      </main>
    </div>
  );
}

/** It is never the same twice, so the build leaves it out. Once it is painted, Home has all that it needs. */
function Feed(): ReactNode {
  const hydrated = useHydrated();
  useEffect(() => (hydrated ? afterPaint(cacheScoringFiles) : undefined), [hydrated]);
  return hydrated && <ActivityFeed />;
}

function HeaderActions(): ReactNode {
  const { me } = useSession();
  if (!me) {
    return (
      <ButtonLink to="/auth" variant="ghost" className="border border-chalk/50 text-[min(1rem,6vw)]">
        {t("Login")}
      </ButtonLink>
    );
  }
  const name = me.displayName ?? me.username;
  return (
    <>
      <div className="-mr-2 ml-auto size-11">
        <Extra>
          <Bell user={me.id} />
        </Extra>
      </div>
      <Link
        to="/profile"
        className="flex min-h-11 max-w-max min-w-0 flex-[999_1_100px] items-center gap-2 rounded-full bg-white/10 p-1 max-[23rem]:flex-none"
      >
        <Avatar name={name} url={me.avatarUrl} className="size-9" />
        <span className="min-w-0 pr-2 leading-tight max-[23rem]:sr-only">
          <span className="block truncate text-[min(0.875rem,18px)] font-semibold">{name}</span>
          <span className="block truncate text-[min(0.75rem,16px)] font-semibold text-flag">
            {count(me.totalDots, "dot")}
          </span>
        </span>
      </Link>
    </>
  );
}
