import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";

export function NotFoundPage(): ReactNode {
  return (
    <main className="fairway flex min-h-dvh flex-col items-center justify-center gap-3 p-6 text-center">
      <title>{t("Page not found · Dotcard")}</title>
      <h1 className="font-display text-7xl font-semibold">404</h1>
      <p className="text-lg">{t("Oops! Page not found")}</p>
      <ButtonLink to="/" variant="flag" size="large" className="mt-3">
        {t("Return to Home")}
      </ButtonLink>
    </main>
  );
}
