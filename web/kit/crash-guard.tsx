import { Component, type ReactNode } from "react";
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
    const text = navigator.onLine
      ? t("Your scores are safe on this phone.")
      : t("It needs signal the first time. Your scores are safe on this phone.");
    return (
      <Page title="Dotcard" back={() => location.assign("/")} backLabel={t("Home")}>
        <Empty title={t("This screen couldn't be shown")} text={text}>
          <Button onClick={() => location.reload()}>{t("Try again")}</Button>
        </Empty>
      </Page>
    );
  }
}
