import { Camera } from "lucide-react";
import { type ReactNode, useState } from "react";
import { knownAs } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { AvatarSheet } from "./avatar-sheet.tsx";

/** My avatar, and the way to change it. A new one is saved at once, whatever becomes of the form around it. */
export function AvatarPicker(): ReactNode {
  const me = useMe();
  const [open, setOpen] = useState(false);
  if (!me || me.guest) return null;
  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className="mx-auto flex flex-col items-center gap-1.5 rounded-2xl p-1 text-sm font-semibold text-primary"
      >
        <span className="relative flex">
          <Avatar name={knownAs(me)} url={me.avatarUrl} className="size-24 text-3xl" />
          <span className="absolute -right-1 bottom-0 rounded-full bg-primary p-1.5 text-primary-foreground ring-2 ring-background">
            <Camera aria-hidden className="size-4" />
          </span>
        </span>
        {t("Change Avatar")}
      </button>
      {open && <AvatarSheet me={me} onClose={() => setOpen(false)} />}
    </>
  );
}
