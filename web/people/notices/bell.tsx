import { BellIcon } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { renewSubscription } from "./push.ts";

export function Bell({ user, unread }: { user: string; unread: number }): ReactNode {
  useEffect(() => renewSubscription(user), [user]);
  return (
    <ButtonLink
      to="/inbox"
      variant="ghost"
      size="icon"
      aria-label={unread > 0 ? t`Inbox, ${unread} new` : t("Inbox")}
      className="relative"
    >
      <BellIcon />
      {unread > 0 && (
        <span className="absolute top-0.5 right-0.5 min-w-4.5 rounded-full bg-flag px-1 text-[min(0.75rem,15px)]/4.5 font-bold text-ink">
          {unread}
        </span>
      )}
    </ButtonLink>
  );
}
