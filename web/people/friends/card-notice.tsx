import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { atCourse, count, inWords, list } from "#language/grammar.ts";
import { cardName } from "../../../protocol/accounts/card-name.ts";
import type { CardToAnswer } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { refresh } from "../../data/live/my-channel.ts";
import { useMe } from "../../data/session/me.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { pathOf } from "../../kit/paths.ts";
import { rich } from "../../kit/rich.ts";
import { useNavigate } from "../../kit/router.tsx";
import { formatDay } from "../../kit/time.ts";
import { toast, toastError } from "../../kit/toast.ts";

export const whatAndWhere = ({ title, course }: { title: string; course: string | null }): string =>
  atCourse(title || t("A round"), course);

/** What saying yes would mean, since it cannot be taken back. */
function consequence({ status, earned, balance, cash }: CardToAnswer): string {
  if (status !== "completed") return t("It counts for your dots, history and tab only if you accept.");
  const results = [...cash, { unit: "dots", amount: balance } as const]
    .filter(({ amount }) => amount !== 0)
    .map(({ unit, amount }) =>
      amount > 0 ? t`${inWords(amount, unit)} up` : t`${inWords(-amount, unit)} down`,
    );
  const tab = list(results) || t("all square");
  return earned > 0
    ? t`You finished ${tab}. Accepting adds it to your history and tab, and earns you ${count(earned, "dot")}.`
    : t`You finished ${tab}. Accepting adds it to your history and tab.`;
}

/** A host's invitation, or a card that someone else is keeping or kept for me. */
export function CardNotice({ card }: { card: CardToAnswer }): ReactNode {
  const navigate = useNavigate();
  const me = useMe();
  const answer = useMutation({
    mutationFn: (accept: boolean) =>
      ask(api.rounds[":id"].consent.$put({ param: { id: card.id }, json: { accept } })),
    onSuccess({ status }, accept) {
      if (!accept) return;
      if (!card.invitation) return toast({ title: t("Card accepted") });
      toast({ title: t("Joined!"), description: t`Welcome to the game, ${me && cardName(me)}!` });
      navigate(pathOf({ id: card.id, status, shared: true, hosting: false }));
    },
    onError: (error) => toastError(t("Your answer was not saved"), error.message),
    // A card that was finished has dots on it. An invitation that is accepted leaves this screen.
    onSettled: (joined, _, accept) =>
      joined && accept && card.invitation ? undefined : Promise.all([refresh("rounds"), refresh("profile")]),
  });
  return (
    <Card
      className="gap-2 border-2 border-flag"
      title={
        card.invitation
          ? rich`${<bdi>{card.hostName}</bdi>} invited you to play`
          : rich`${<bdi>{card.hostName}</bdi>} put you on a card`
      }
    >
      <p>
        {whatAndWhere(card)}
        {!card.invitation && ` · ${formatDay(card.playedAt)}`}
      </p>
      {!card.invitation && <Hint>{consequence(card)}</Hint>}
      <div className="flex gap-2 pt-1 *:flex-1">
        <Button variant="outline" disabled={answer.isPending} onClick={() => answer.mutate(false)}>
          {t("Decline")}
        </Button>
        <Button disabled={answer.isPending} onClick={() => answer.mutate(true)}>
          {card.invitation ? t("Join") : t("Accept")}
        </Button>
      </div>
    </Card>
  );
}
