import type { ComponentProps, ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { Page } from "../../kit/page.tsx";

export function Step(props: Omit<ComponentProps<typeof Page>, "title">): ReactNode {
  return <Page title={t("Import rounds")} back="/history" {...props} />;
}
