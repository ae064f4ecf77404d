import { Flag, House, UserRound, Users, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { Link } from "../../kit/router.tsx";

/** Each leads to the first of its screens. A round, from its set-up to its result, is in none. */
const SECTIONS = [
  { label: t("Home"), Icon: House, screens: ["/", "/watch", "/result", "/inbox", "/notifications"] },
  { label: t("Play"), Icon: Flag, screens: ["/games", "/join-game", "/outings"] },
  { label: t("Crews"), Icon: Users, screens: ["/crews", "/crew"] },
  { label: t("Money"), Icon: Wallet, screens: ["/tab"] },
  {
    label: t("Me"),
    Icon: UserRound,
    screens: ["/profile", "/history", "/import", "/account", "/add-friend"],
  },
] as const;

/** A bar under a phone's screen, and beside a wide one. */
export function NavFrame({ screen, children }: { screen: string; children: ReactNode }): ReactNode {
  const current = SECTIONS.find(({ screens }) => screens.some((each) => each === screen));
  return (
    <div className={current && "with-bar"}>
      {children}
      {current && (
        <nav
          aria-label={t("Main")}
          className="fixed bottom-0 left-0 z-30 flex border-t bg-card max-lg:h-(--bar) max-lg:w-full max-lg:pb-[env(safe-area-inset-bottom)] lg:top-0 lg:w-(--side) lg:flex-col lg:gap-1 lg:border-t-0 lg:border-r lg:p-3 print:hidden"
        >
          {SECTIONS.map(({ label, Icon, screens: [path] }) => (
            <Link
              key={label}
              to={path}
              aria-current={label === current.label ? "true" : undefined}
              className="group flex items-center rounded-xl text-[min(0.75rem,16px)] leading-tight font-semibold text-muted-foreground -outline-offset-3 aria-[current]:text-primary max-lg:flex-1 max-lg:flex-col max-lg:justify-center lg:min-h-12 lg:gap-2 lg:text-[min(1rem,26px)] lg:hover:bg-muted"
            >
              <Icon
                aria-hidden
                className="h-7.5 w-13 shrink-0 rounded-full py-1 group-aria-[current]:bg-accent"
              />
              {label}
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}
