import type { ReactNode } from "react";
import { type ByLaw, byLawsOf } from "../../../../golf/league/by-laws.ts";
import type { LeagueRules } from "../../../../golf/league/rules.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { Card } from "../../../kit/card.tsx";

export function Sentences({ law }: { law: ByLaw }): ReactNode {
  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 marker:text-muted-foreground">
      {law.sentences.map((sentence, at) => (
        <li key={at}>{explain(sentence)}</li>
      ))}
    </ul>
  );
}

export function ByLaws({ rules, action }: { rules: LeagueRules; action?: ReactNode }): ReactNode {
  return (
    <Card title={t("By-laws")} action={action}>
      {byLawsOf(rules).map((law) => (
        <div key={law.topic}>
          <h3 className="font-semibold">{explain(law.heading)}</h3>
          <Sentences law={law} />
        </div>
      ))}
    </Card>
  );
}
