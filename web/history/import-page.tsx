import { type ReactNode, useState } from "react";
import { t } from "../../words/translate.ts";
import { useMe } from "../data/session/me.ts";
import { loginPath } from "../data/session/require-login.tsx";
import { ButtonLink } from "../kit/button.tsx";
import { Empty } from "../kit/states.tsx";
import { ChooseFiles } from "./import/choose-files.tsx";
import { Imported, type Outcome } from "./import/imported.tsx";
import { Review } from "./import/review.tsx";
import { Step } from "./import/step.tsx";

export function ImportPage(): ReactNode {
  const [files, setFiles] = useState<File[]>();
  const [outcome, setOutcome] = useState<Outcome>();
  const restart = (): void => {
    setFiles(undefined);
    setOutcome(undefined);
  };
  if (useMe()?.guest) {
    return (
      <Step>
        <Empty
          title={t("Importing needs an account")}
          text={t("The rounds that you have played as a guest come with you.")}
        >
          <ButtonLink to={loginPath("/import")}>{t("Create an account")}</ButtonLink>
        </Empty>
      </Step>
    );
  }
  if (outcome) return <Imported {...outcome} onRestart={restart} />;
  return files ? (
    <Review files={files} onImported={setOutcome} onRestart={restart} />
  ) : (
    <ChooseFiles onChoose={setFiles} />
  );
}
