import { Component, type ReactNode, useState } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";
import { Page } from "./page.tsx";
import { Empty } from "./states.tsx";

interface Props {
  /** Another screen gets a fresh try. */
  screen?: string;
  /** What takes the place of a part that the screen can do without. */
  instead?: ReactNode;
  children: ReactNode;
}

/** Scores are stored before they are shown, so a screen that crashes has lost none. */
export class CrashGuard extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidUpdate(before: Props): void {
    if (this.state.crashed && before.screen !== this.props.screen) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    if (this.props.instead !== undefined) return this.props.instead;
    return <Crashed />;
  }
}

function Crashed(): ReactNode {
  const [text, setText] = useState(
    navigator.onLine
      ? t("Your scores are safe on this phone.")
      : t("It needs signal the first time. Your scores are safe on this phone."),
  );
  // Where neither the site nor its service worker answers, a reload would leave only the browser's own error.
  const retry = (): Promise<void> =>
    fetch("/icon.svg", { cache: "no-store" }).then(
      () => location.reload(),
      () => setText(t("There is still no signal. Your scores are safe on this phone.")),
    );
  return (
    <Page title="Dotcard" backLabel={t("Home")}>
      <Empty title={t("This screen couldn't be shown")} text={<span role="status">{text}</span>}>
        <Button onClick={retry}>{t("Try again")}</Button>
      </Empty>
    </Page>
  );
}
