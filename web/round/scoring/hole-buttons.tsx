import { ChevronLeft, ChevronRight, Flag } from "lucide-react";
import type { ReactNode } from "react";
import { awaitedScores } from "../../../golf/bets/how-far.ts";
import { holesOfGroup } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";
import { toast } from "../../kit/toast.ts";
import { CallsButton } from "../bets/calls/calls-button.tsx";

interface Props {
  play: Facts;
  hole: number;
  onHole(hole: number): void;
}

export function HoleButtons({ play, hole, onHole }: Props): ReactNode {
  const navigate = useNavigate();
  const order = holesOfGroup(play.round, play.group);
  const previous = order[order.indexOf(hole) - 1];
  const next = order[order.indexOf(hole) + 1];
  const waiting = awaitedScores(play.round, play.group).some((missing) => missing.hole === hole);

  function moveOn(): void {
    if (next) {
      toast({ title: t("Moving to next hole"), description: t`Now on hole ${next}`, brief: true });
      onHole(next);
      window.scrollTo(0, 0);
    } else {
      toast({ title: t("Round Complete!"), description: t("Great game!"), brief: true });
      navigate(roundPath("/round-summary", play.id));
    }
  }

  return (
    <div className="group flex gap-2 text-[min(1rem,5vw)]">
      <Button
        variant="outline"
        className="min-h-13 min-w-0 flex-2 gap-0.5 px-1 py-1 text-[0.875em]"
        disabled={!previous}
        onClick={() => previous && onHole(previous)}
      >
        <ChevronLeft className="max-sm:group-has-data-calls:hidden max-[22rem]:hidden" /> {t("Previous Hole")}
      </Button>
      <CallsButton play={play} hole={hole} onOpen={() => onHole(hole)} />
      <Button
        variant={waiting ? "outline" : "flag"}
        className="min-h-13 min-w-0 flex-3 gap-0.5 px-1"
        onClick={moveOn}
      >
        {next ? t("Next Hole") : t("Finish Round")} {next ? <ChevronRight /> : <Flag className="ml-1" />}
      </Button>
    </div>
  );
}
