import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { ButtonLink } from "../kit/button.tsx";
import { Empty } from "../kit/states.tsx";

export function NoRounds({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Empty title={title} text={text}>
      <ButtonLink to="/">{t("Play a round")}</ButtonLink>
      <ButtonLink to="/import" variant="outline">
        {t("Import rounds")}
      </ButtonLink>
    </Empty>
  );
}
