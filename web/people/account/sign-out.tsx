import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { unsentCount } from "../../data/sync/shelves.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { Note } from "../../kit/note.tsx";
import { toastError } from "../../kit/toast.ts";
import { leavePhone } from "./leave.ts";

interface SignOut {
  signOut(): void;
  busy: boolean;
  /** To be rendered: what would be lost, while the user decides. */
  warning: ReactNode;
}

export function useSignOut(where: "here" | "everywhere"): SignOut {
  const me = useMe();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    async mutationFn(userId: string) {
      if (where === "everywhere")
        await ask(api.account.sessions[":id?"].$delete({ param: { id: undefined } }));
      await ask(api.auth["sign-out"].$post());
      leavePhone(userId);
    },
    onError: (error) => toastError(t("Could not log out"), error.message),
  });

  function signOut(): void {
    if (!me) return;
    if (me.guest || unsentCount(me.id) > 0) setAsking(true);
    else mutate(me.id);
  }

  const warning = asking && me && (
    <Confirm
      title={t("Log out?")}
      action={t("Log Out Anyway")}
      destructive
      onConfirm={() => mutate(me.id)}
      onClose={() => setAsking(false)}
    >
      {unsentCount(me.id) > 0 && (
        <Note tone="warning">
          {t(
            "Some scores are saved only on this phone, and logging out deletes them. Stay logged in, and they are sent once you have signal.",
          )}
        </Note>
      )}
      {me.guest && (
        <>
          <Note tone="warning">
            {t("A guest cannot log back in, so you would lose your rounds and dots.")}
          </Note>
          <ButtonLink to="/auth">{t("Create an Account First")}</ButtonLink>
        </>
      )}
    </Confirm>
  );
  return { signOut, busy: isPending, warning };
}

/** The logout button, for a page's header. */
export function SignOutButton(): ReactNode {
  const { signOut, busy, warning } = useSignOut("here");
  return (
    <>
      <Button
        variant="ghost"
        size="small"
        className="text-[min(0.875rem,20px)]"
        disabled={busy}
        onClick={signOut}
      >
        <LogOut aria-hidden />
        {t("Logout")}
      </Button>
      {warning}
    </>
  );
}
