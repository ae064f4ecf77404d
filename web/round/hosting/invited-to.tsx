import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { lines } from "../../../golf/message.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { rich } from "../../kit/rich.ts";

const STAGES = {
  waiting: t("Not started"),
  active: t("In progress"),
  completed: t("This game has finished"),
  discarded: t("This game was called off"),
};

const invitation = (host: ReactNode, game?: string | null): ReactNode =>
  game ? rich`${host} invited you to ${game}` : rich`${host} invited you to play`;

/** Who has invited me, and to what. It has its room from the start, so that the form below stays still. */
export function InvitedTo({ code }: { code: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => ask(api.join.invitation.$post({ json: { code } })),
    staleTime: 60_000,
  });
  return (
    <section
      aria-label={t("Invitation")}
      className="fairway flex min-h-30 flex-col justify-center rounded-2xl p-4"
    >
      <h2 className="font-display text-2xl leading-tight font-semibold">
        {data?.host
          ? invitation(<bdi>{data.host}</bdi>, data.title)
          : error
            ? t("This invitation did not open")
            : t("You're invited to a game")}
      </h2>
      <p>
        {data
          ? lines(data.course, data.players > 0 && count(data.players, "player"), STAGES[data.status]).join(
              " · ",
            )
          : error?.message}
      </p>
    </section>
  );
}
