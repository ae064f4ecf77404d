import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { cellsOf } from "../../../protocol/round/cells.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Confirm } from "../../kit/confirm.tsx";
import { useNavigate } from "../../kit/router.tsx";
import { toast } from "../../kit/toast.ts";
import { placeOf } from "../scoring/whereabouts.ts";

function whatIsLost({ round, cells }: Play): string {
  const holes = new Set(round.calls.map(({ hole }) => hole)).size;
  const losses = [
    cellsOf(cells, "score").length > 0 && t("Its scores will be deleted."),
    holes > 0 && t`The calls on ${count(holes, "hole")} will not count, and nobody will owe anything.`,
    cells.shared && t("Its code will stop working."),
  ];
  return losses.filter(Boolean).join(" ") || t("Its players and bets will be taken off this phone's list.");
}

/** Asks before a round is called off, and offers it back afterwards. */
export function CallOff({ play, onClose }: { play: Play; onClose(): void }): ReactNode {
  const navigate = useNavigate();
  const [question, done] = play.cells.outing
    ? [t("Call off this outing?"), t("The outing is off")]
    : play.status === "waiting"
      ? [t("Call off this game?"), t("The game is off")]
      : [t("Call off this round?"), t("The round is off")];
  const undo = (): void => {
    if (play.send({ type: "round.restore" })) navigate(placeOf(play));
  };
  const callOff = (): void => {
    if (!play.send({ type: "round.discard" })) return;
    navigate("/", { replace: true });
    toast({ title: done, action: { label: t("Undo"), onClick: undo } });
  };
  return (
    <Confirm
      title={question}
      description={whatIsLost(play)}
      action={t("Call it off")}
      destructive
      onConfirm={callOff}
      onClose={onClose}
    />
  );
}
