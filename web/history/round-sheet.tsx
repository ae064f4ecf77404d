import { useMutation } from "@tanstack/react-query";
import { PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { list, sentences } from "#language/grammar.ts";
import type { Scorecard } from "../../golf/stats/card.ts";
import type { PastRound } from "../../protocol/history/views.ts";
import { t } from "../../words/translate.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { Note } from "../kit/note.tsx";
import { roundPath } from "../kit/paths.ts";
import { Sheet } from "../kit/sheet.tsx";
import { messageOf, toast, toastError } from "../kit/toast.ts";
import { OwnCard } from "./own-card.tsx";
import { importRounds, removeImported } from "./queries.ts";
import { RoundEditor } from "./round-editor.tsx";
import { differentialOf, formatDate, formatTenths, lengthOf, titleOf } from "./words.ts";

function describe(card: Scorecard): string {
  const { date, tee, course, note } = card;
  const rated = tee?.rating && tee.slope && `${formatTenths(tee.rating)} / ${tee.slope}`;
  return [formatDate(date), lengthOf(card), course && note, tee?.name, rated].filter(Boolean).join(" · ");
}

interface Props {
  round: PastRound;
  history: PastRound[];
  onClose(): void;
}

/** A golfer's own card: an imported round, or one played here whose summary is out of reach. */
export function RoundSheet({ round, history, onClose }: Props): ReactNode {
  const { id, card, rating, played } = round;
  const [isEditing, setEditing] = useDraft(`past-round:${id}:editing`, false);
  const putBack = (): void => {
    importRounds({
      name: t`${titleOf(card)}, put back`.slice(-120).trim(),
      rounds: [{ id, ...card }],
      separate: [0],
    }).catch((error) => toastError(t("The round was not put back"), messageOf(error)));
  };
  const remove = useMutation({
    mutationFn: () => removeImported([id]),
    onError: (error) => toastError(t("The round was not removed"), messageOf(error)),
    onSuccess() {
      toast({ title: t("Round removed"), action: { label: t("Undo"), onClick: putBack } });
      onClose();
    },
  });
  if (isEditing) return <RoundEditor round={round} history={history} onClose={() => setEditing(false)} />;
  return (
    <Sheet title={titleOf(card)} description={describe(card)} onClose={onClose}>
      <OwnCard card={card} />
      <Note>
        {rating.differential === null
          ? t`Not in your index. ${rating.reason}`
          : sentences(
              t`${differentialOf(rating)}, from an adjusted score of ${rating.adjusted}.`,
              !card.date && t("With no date, it is not in your index."),
            )}
      </Note>
      {played ? (
        <>
          {played.others.length > 0 && <p>{t`With ${list(played.others)}.`}</p>}
          <ButtonLink
            variant="outline"
            state={{ from: "/history" }}
            to={roundPath("/round-summary", played.round)}
          >
            {t("The whole result")}
          </ButtonLink>
        </>
      ) : (
        <>
          <Button variant="soft" onClick={() => setEditing(true)}>
            <PencilLine /> {t("Edit or rate this round")}
          </Button>
          <Button variant="destructive" disabled={remove.isPending} onClick={() => remove.mutate()}>
            {t("Remove from my history")}
          </Button>
        </>
      )}
    </Sheet>
  );
}
