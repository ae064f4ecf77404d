import { isMessage, type Text } from "../../../golf/message.ts";
import type { Cells } from "../../../protocol/round/cells.ts";
import { readNames } from "../../../protocol/round/read.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { toastError } from "../../kit/toast.ts";

/** Whether this phone refuses a change or the room does, it reads the same. */
export const toastRefusal = (title: string, reason: Text, cells: Cells): void =>
  toastError(
    isMessage(reason, "refusal.needPlayers") ? t("Need Players") : title,
    say(reason, readNames(cells)),
  );
