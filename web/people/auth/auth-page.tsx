import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";
import { refreshMe, setMe, useMe } from "../../data/session/me.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Note } from "../../kit/note.tsx";
import { rich } from "../../kit/rich.ts";
import { useLocation, useNavigate, useSearchParams } from "../../kit/router.tsx";
import { GuestForm } from "./guest-form.tsx";
import { LoginCard } from "./login-card.tsx";
import { afterLogin, keptBehindLogin, leadsToGame, leadsToHosting, nextIn } from "./next.ts";
import { useProviderError } from "./provider-words.ts";

export function AuthPage(): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const me = useMe();
  // Fixed on arrival, so that the cards do not change under a guest as they enter.
  const [guest] = useState(me?.guest ? me : null);
  const { search, hash } = useLocation();
  const next = nextIn(search, hash);
  useProviderError(t("Login failed"));

  // Someone back from Google or Apple is logged in already. Only the server knows: the phone's memory may be stale.
  useEffect(() => {
    let here = true;
    refreshMe().then(
      (me) => here && me && !me.guest && navigate(afterLogin(me, next), { replace: true }),
      () => {},
    );
    return () => {
      here = false;
    };
  }, [navigate, next]);

  async function enter(me: Me): Promise<void> {
    setMe(me);
    navigate(afterLogin(me, next), { replace: true, state: { fromLogin: true } });
  }

  const hosting = leadsToHosting(next);
  const kept = keptBehindLogin(next);
  const guestCard = !guest && leadsToGame(next) && (
    <Card title={hosting ? t("Host with just a name") : t("Just here to play?")}>
      <GuestForm leads={hosting} focused={false} onEnter={enter} />
    </Card>
  );
  return (
    <div className="min-h-dvh">
      <title>{t("Login · Dotcard")}</title>
      <header className="fairway pt-[env(safe-area-inset-top)]">
        <div className="relative mx-auto max-w-md px-12 pt-6 pb-12 text-center">
          <ButtonLink
            to="/"
            variant="ghost"
            size="icon"
            aria-label={t("Back")}
            className="absolute top-1.5 left-1.5"
          >
            <ArrowLeft />
          </ButtonLink>
          <h1 className="font-display text-[min(2.25rem,14vw)] font-semibold">Dotcard</h1>
          <p className="text-chalk/85">{t("Join the social golf community")}</p>
        </div>
      </header>
      <main className="relative mx-auto -mt-9 flex max-w-md flex-col gap-3 p-3">
        {guest && (
          <Note>
            <p>{rich`You are playing as a guest, ${<bdi className="font-semibold">{guest.username}</bdi>}. Sign up or log in, and your rounds and dots come with you.`}</p>
          </Note>
        )}
        {query.has("deleted") && <Note>{t("Your account has been deleted.")}</Note>}
        {kept && !guest && (
          <Note>
            <p>{rich`${<b>{t("Login Required.")}</b>} Log in or sign up to see ${kept}.`}</p>
          </Note>
        )}
        {hosting && !guest && (
          <Note>
            <p>
              {rich`${<b>{t("Authentication Required.")}</b>} Please log in to host a game, or give just a name.`}
            </p>
          </Note>
        )}
        {hosting && guestCard}
        <LoginCard
          firstTab={guest || query.get("tab") === "sign-up" ? "sign-up" : "login"}
          next={next}
          atCode={query.get("step") === "code"}
          onEnter={enter}
        />
        {!hosting && guestCard}
      </main>
    </div>
  );
}
