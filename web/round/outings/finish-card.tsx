import { type ReactNode, useState } from "react";
import { sentences } from "#language/grammar.ts";
import { missingScores } from "../../../golf/scores/progress.ts";
import { hasFinished, runsField } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { roundPath } from "../../kit/paths.ts";

/** A group's way out of an outing that others are still playing. */
export function FinishCard({ play }: { play: Play }): ReactNode {
  const [warned, setWarned] = useState(false);
  const { cells, group, id } = play;
  const missing = missingScores(play.round, group).length;
  const finish = (): boolean => play.send({ type: "group.finish", group, finished: true });
  const finished = hasFinished(cells, group);
  const runsIt = runsField(cells, play.seat);
  return (
    <div className="flex flex-col gap-2">
      <p role="status" className="text-center text-sm font-semibold">
        {finished ? t("Your card is in.") : t("These are your group's own bets.")}{" "}
        {t("Settle up when the outing ends, with the field's bets added.")}
      </p>
      {finished ? (
        <ButtonLink
          size="large"
          to={runsIt ? roundPath("/outing", id) : `${roundPath("/multiplayer-round", id)}&tab=field`}
        >
          {runsIt ? t("Run the outing") : t("See the field")}
        </ButtonLink>
      ) : (
        <Button variant="flag" size="large" onClick={() => (missing > 0 ? setWarned(true) : finish())}>
          {t("Hand in our card")}
        </Button>
      )}
      {warned && (
        <Confirm
          title={t("Hand in the card now?")}
          description={sentences(
            missing === 1 ? t("1 score is missing.") : t`${missing} scores are missing.`,
            t("Each of your bets is settled by its rule for an unfinished round."),
          )}
          action={t("Hand it in")}
          onConfirm={finish}
          onClose={() => setWarned(false)}
        />
      )}
    </div>
  );
}
