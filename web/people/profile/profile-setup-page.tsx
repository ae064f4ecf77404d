import { useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useId } from "react";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { MAX_DISPLAY_NAME } from "../../../protocol/accounts/profile-edit.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { useErrorToast } from "../../kit/error-toast.ts";
import { Field, Labelled } from "../../kit/field.tsx";
import { HandicapInput, handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { Page } from "../../kit/page.tsx";
import { Navigate, useLocation, useNavigate } from "../../kit/router.tsx";
import { toast, toastError } from "../../kit/toast.ts";
import { useFault } from "../../kit/use-fault.ts";
import { FirstCodeCard } from "../auth/first-code.tsx";
import { nextIn } from "../auth/next.ts";
import { AvatarPicker } from "../avatars/avatar-picker.tsx";
import { saveProfile, useProfileRefresh } from "./saving.ts";

function SetupForm({ me, next }: { me: Me; next: string }): ReactNode {
  const form = useId();
  const navigate = useNavigate();
  const [name, setName] = useDraft("profile:name", me.displayName ?? "");
  const [typedHandicap, setTypedHandicap] = useDraft("profile:handicap", handicapText(me.handicap));
  const { errors, blame, clear } = useFault<"displayName" | "handicap">();
  const save = useMutation({
    mutationFn: saveProfile,
    onSuccess() {
      toast({ title: t("Profile completed!"), description: t("Welcome to Dotcard") });
      navigate(next, { replace: true });
    },
    onError: (error) => toastError(t("Update failed"), error.message || t("Failed to update profile")),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    const [displayName, handicap] = [tidy(name), readHandicap(typedHandicap)];
    if (!displayName) blame("displayName", t("Display name required. Please enter a display name"));
    else if (handicap === undefined)
      blame("handicap", t("Invalid handicap. Please enter a valid GHIN handicap (0-54)"));
    else save.mutate({ displayName, handicap });
  }

  if (save.isIdle && me.displayName && me.handicap !== null) return <Navigate to={next} replace />;
  return (
    <Page
      title={t("Complete Your Profile")}
      footer={
        <>
          <ButtonLink to={next} replace variant="outline">
            {t("Skip for now")}
          </ButtonLink>
          <Button type="submit" form={form} disabled={save.isPending}>
            {save.isPending ? t("Saving...") : t("Complete Setup")}
          </Button>
        </>
      }
    >
      <Card className="gap-5">
        <AvatarPicker />
        <form id={form} noValidate onSubmit={submit} onChange={clear} className="flex flex-col gap-4">
          <Field
            label={t("Display Name *")}
            hint={t("What cards, search and the feed call you. Your profile can keep it from strangers.")}
            name="displayName"
            error={errors.displayName}
            required
            autoComplete="name"
            dir="auto"
            maxLength={MAX_DISPLAY_NAME}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Labelled
            label={t("Handicap")}
            error={errors.handicap}
            hint={t("Optional. It is filled in for you whenever you play.")}
          >
            {(control) => (
              <HandicapInput {...control} name="handicap" value={typedHandicap} onChange={setTypedHandicap} />
            )}
          </Labelled>
        </form>
      </Card>
      <FirstCodeCard />
    </Page>
  );
}

export function ProfileSetupPage(): ReactNode {
  const me = useMe();
  const { search, hash } = useLocation();
  useErrorToast(useProfileRefresh(), t("Error"), t("Failed to load profile data"));
  return me && <SetupForm me={me} next={nextIn(search, hash)} />;
}
