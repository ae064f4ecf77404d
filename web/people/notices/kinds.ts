import {
  Banknote,
  CalendarCheck,
  Clock,
  CloudRain,
  ListChecks,
  type LucideIcon,
  MessageCircleWarning,
  PencilLine,
  Repeat,
  Trophy,
  UserPlus,
} from "lucide-react";
import type { NoticeKind } from "../../../protocol/notices.ts";
import { t } from "../../../words/translate.ts";

export const KINDS: Record<NoticeKind, { label: string; hint: string; Icon: LucideIcon }> = {
  "sign-up": {
    label: t("Sign-up"),
    hint: t("It opens or is closing, and I have not answered"),
    Icon: CalendarCheck,
  },
  "tee-time": { label: t("My tee time"), hint: t("It is set, or it moves"), Icon: Clock },
  place: { label: t("Waiting list"), hint: t("I get a place"), Icon: ListChecks },
  "called-off": { label: t("Rained out"), hint: t("Play is called off, or is back on"), Icon: CloudRain },
  sub: { label: t("Subs"), hint: t("One is wanted, or mine is found"), Icon: Repeat },
  result: { label: t("Results"), hint: t("A round that I played in ends"), Icon: Trophy },
  correction: {
    label: t("Corrections"),
    hint: t("A finished round costs me more, or a debt changes hands"),
    Icon: PencilLine,
  },
  payment: { label: t("Payments"), hint: t("One of mine is marked, or taken back"), Icon: Banknote },
  dispute: {
    label: t("Disputes"),
    hint: t("A payment or expense of mine is disputed"),
    Icon: MessageCircleWarning,
  },
  invitation: { label: t("Invitations"), hint: t("To a round, to a crew or to be friends"), Icon: UserPlus },
};
