import { CalendarDays, History, ReceiptText, Settings } from "lucide-react";
import type { ReactNode } from "react";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import { RequireLogin } from "../../data/session/require-login.tsx";
import { ButtonLink } from "../../kit/button.tsx";
import { useErrorToast } from "../../kit/error-toast.ts";
import { Page } from "../../kit/page.tsx";
import { Empty } from "../../kit/states.tsx";
import { SignOutButton } from "../account/sign-out.tsx";
import { FirstCodeCard } from "../auth/first-code.tsx";
import { FriendCards } from "../friends/friend-cards.tsx";
import { PrivacyCard } from "./privacy-card.tsx";
import { ProfileHeader } from "./profile-header.tsx";
import { useProfileRefresh } from "./saving.ts";
import { SignUpOffer } from "./sign-up-offer.tsx";

const PLACES = [
  { to: "/history", label: t("History"), Icon: History },
  { to: "/tab", label: t("Tab"), Icon: ReceiptText },
  { to: "/crews", label: t("Crews"), Icon: CalendarDays },
  { to: "/account", label: t("Account"), Icon: Settings },
];

function Profile({ me }: { me: Me }): ReactNode {
  const mine = (
    <>
      <ProfileHeader me={me} />
      <nav aria-label={t("Mine")} className="tiles-4 gap-2">
        {PLACES.map(({ to, label, Icon }) => (
          <ButtonLink key={to} to={to} variant="outline" size="small" className="flex-col gap-1 px-1 py-2">
            <Icon /> {label}
          </ButtonLink>
        ))}
      </nav>
      <FirstCodeCard />
    </>
  );
  return (
    <Page
      wide={!me.guest && "columns"}
      title={t("Profile")}
      backLabel={t("Back to Home")}
      actions={<SignOutButton />}
    >
      {me.guest ? (
        <>
          {mine}
          <SignUpOffer next="/profile" />
        </>
      ) : (
        <FriendCards user={me.id} before={mine} after={<PrivacyCard user={me.id} />} />
      )}
    </Page>
  );
}

export function ProfilePage(): ReactNode {
  const me = useMe();
  const failure = useProfileRefresh();
  useErrorToast(failure, t("Error loading profile"));
  if (me || !failure) return <RequireLogin>{me && <Profile me={me} />}</RequireLogin>;
  return (
    <Page title={t("Profile")}>
      <Empty title={t("Unable to load profile")}>
        <ButtonLink to="/">{t("Go Home")}</ButtonLink>
      </Empty>
    </Page>
  );
}
