import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type FriendChange, knownAs, type Profile } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Hint } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useFriendChange } from "./circle.ts";

/** Unfriend and block, each with what it does, a tap away from the list. */
export function GolferMenu({ golfer, isFriend }: { golfer: Profile; isFriend?: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  const { make, busy } = useFriendChange(golfer.id);

  function choice(change: FriendChange, label: string, effect: string): ReactNode {
    const choose = (): void => {
      setOpen(false);
      make(change);
    };
    return (
      <div className="flex flex-col gap-1.5">
        <Button variant={change === "block" ? "destructive" : "outline"} onClick={choose}>
          {label}
        </Button>
        <Hint>{effect}</Hint>
      </div>
    );
  }

  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        aria-label={t`More for ${knownAs(golfer)}`}
        disabled={busy}
        onClick={() => setOpen(true)}
      >
        <Ellipsis />
      </Button>
      {open && (
        <Sheet title={knownAs(golfer)} onClose={() => setOpen(false)}>
          {isFriend &&
            choice("unfriend", t("Unfriend"), t("Your rounds together stay. Either of you can ask again."))}
          {choice(
            "block",
            t("Block"),
            t(
              "They can't find you or watch your rounds, and their requests and invitations never reach you. They are not told.",
            ),
          )}
        </Sheet>
      )}
    </>
  );
}
