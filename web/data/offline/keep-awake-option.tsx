import { type ReactNode, useSyncExternalStore } from "react";
import { t } from "../../../words/translate.ts";
import { remember } from "../../kit/remembered.ts";
import { Switch } from "../../kit/switch.tsx";
import { supported, wanted } from "./keep-awake.tsx";

/** The switch in a round's menu. */
export function KeepAwakeOption(): ReactNode {
  const on = useSyncExternalStore(wanted.subscribe, wanted.get);
  const choose = (choice: boolean): void => {
    remember("keep-awake", choice);
    wanted.set(choice);
  };
  return (
    <Switch
      label={t("Keep the screen awake")}
      hint={
        supported() ? t("While a round is open. It uses more battery.") : t("This browser can't do that.")
      }
      checked={on && supported()}
      disabled={!supported()}
      onChange={choose}
    />
  );
}
