import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { WinsAndLosses } from "../../../golf/stats/record.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { Loaded } from "../../kit/states.tsx";
import { ListNote } from "./golfer-row.tsx";

function Score({ title, won, halved, lost }: WinsAndLosses & { title: string }): ReactNode {
  return (
    <div className="rounded-xl bg-muted p-3 text-center">
      <h3 className="text-sm font-bold">{title}</h3>
      <dl className="flex justify-around gap-2">
        {[
          [t("You"), won],
          [t("Level", "tied"), halved],
          [t("Them"), lost],
        ].map(([label, rounds]) => (
          <div key={label} className="flex flex-col-reverse">
            <dt className="text-xs">{label}</dt>
            <dd className="font-display text-3xl font-semibold">{rounds}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function HeadToHead({ user }: { user: string }): ReactNode {
  const query = useQuery({
    queryKey: ["friends", useMe()?.id, "rivalry", user],
    queryFn: () => ask(api.history.rivals[":user"].$get({ param: { user } })),
  });
  function record({ rivalry }: NonNullable<typeof query.data>): ReactNode {
    if (!rivalry) return <ListNote>{t("You have not finished a round together yet.")}</ListNote>;
    const { rounds, bets, strokes } = rivalry;
    return (
      <>
        <Hint>{t`${count(rounds, "round")} together`}</Hint>
        <div className="tiles-8 gap-2">
          <Score title={t("Ahead in the bets")} {...bets} />
          <Score title={t("Fewer strokes")} {...strokes} />
        </div>
      </>
    );
  }
  return (
    <Card title={t("Head to head")} className="gap-2">
      <Loaded query={query} failure={t("Your record did not load")}>
        {record}
      </Loaded>
    </Card>
  );
}
