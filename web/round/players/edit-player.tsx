import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { attendanceRights } from "../../../protocol/commands/seats.ts";
import type { Person } from "../../../protocol/round/read.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { AttendanceSheet } from "./attendance.tsx";
import { PlayerSheet } from "./player-sheet.tsx";

export function EditPlayer({ play, person }: { play: Play; person: Person }): ReactNode {
  const [open, setOpen] = useDraft(`player:${person.id}:open`, false);
  if (attendanceRights(play.cells, play.seat, person.id).length === 0) return null;
  const Editor = play.isHost ? PlayerSheet : AttendanceSheet;
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        className="-mr-2"
        aria-label={t`Edit ${person.name}`}
        onClick={() => setOpen(true)}
      >
        <Pencil />
      </Button>
      {open && <Editor play={play} person={person} onClose={() => setOpen(false)} />}
    </>
  );
}
