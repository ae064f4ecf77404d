import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { NOTICE_KINDS, type NoticeKind } from "../../../protocol/notices.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { refresh } from "../../data/live/my-channel.ts";
import { useMe } from "../../data/session/me.ts";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { Page } from "../../kit/page.tsx";
import { Loaded } from "../../kit/states.tsx";
import { Switch } from "../../kit/switch.tsx";
import { toastError } from "../../kit/toast.ts";
import { KINDS } from "./kinds.ts";
import { type PushState, usePush } from "./push.ts";

const HINTS: Record<PushState, string> = {
  on: t("A lock screen never shows an amount."),
  off: t("A lock screen never shows an amount."),
  blocked: t("They are blocked. Allow them in this browser's settings for Dotcard, and come back."),
  "install-first": t("First put Dotcard on your home screen: tap Share, then Add to Home Screen."),
  unsupported: t("This browser can't show them. Your inbox still has everything."),
};

export function NotificationsPage(): ReactNode {
  const me = useMe();
  const { state, busy, turn } = usePush();
  const query = useQuery({
    queryKey: ["notices", me?.id, "settings"],
    queryFn: () => ask(api.notices.settings.$get()),
  });
  return (
    <Page title={t("Notifications")} back="/inbox">
      <Card>
        <Switch
          label={t("Notify me on this device")}
          hint={HINTS[state]}
          checked={state === "on"}
          disabled={busy || (state !== "on" && state !== "off")}
          onChange={turn}
        />
      </Card>
      <Loaded query={query} failure={t("Your choices could not be loaded")}>
        {({ off }) => (
          <Card title={t("Tell me about")}>
            <Hint>
              {t("What you switch off still reaches your inbox, but quietly, on all your devices.")}
            </Hint>
            {NOTICE_KINDS.map((kind) => (
              <KindSwitch key={kind} kind={kind} on={!off.includes(kind)} />
            ))}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

function KindSwitch({ kind, on }: { kind: NoticeKind; on: boolean }): ReactNode {
  const { label, hint } = KINDS[kind];
  const choose = useMutation({
    // One at a time, so that the last of two quick taps is the one that stands.
    scope: { id: kind },
    mutationFn: (on: boolean) => ask(api.notices.kinds[":kind"].$put({ param: { kind }, json: { on } })),
    onSuccess: () => refresh("notices"),
    onError: (error) => toastError(t("That was not saved"), error.message),
  });
  return (
    <Switch
      label={label}
      hint={hint}
      checked={choose.isPending ? choose.variables : on}
      onChange={choose.mutate}
    />
  );
}
