import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type FormEvent, type ReactNode, useId } from "react";
import type { Me } from "../../../protocol/accounts/profile.ts";
import {
  MAX_DISPLAY_NAME,
  newUsername,
  USERNAME_RULE,
  USERNAME_TAKEN,
} from "../../../protocol/accounts/profile-edit.ts";
import { parse } from "../../../protocol/parse.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { ApiError } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field, Labelled } from "../../kit/field.tsx";
import { HandicapInput, handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { toast, toastError } from "../../kit/toast.ts";
import { useFault } from "../../kit/use-fault.ts";
import { AvatarPicker } from "../avatars/avatar-picker.tsx";
import { USERNAME_INPUT } from "../friends/golfer-search.tsx";
import { type Availability, useAvailability } from "./availability.ts";
import { saveProfile } from "./saving.ts";

const VERDICTS: Record<Availability, string> = {
  unknown: "",
  checking: t("Checking..."),
  available: t("Available"),
  taken: USERNAME_TAKEN,
};

export function EditProfile({ me, onClose }: { me: Me; onClose(): void }): ReactNode {
  const form = useId();
  const [name, setName] = useDraft("profile:name", me.displayName ?? "");
  const [username, setUsername] = useDraft("profile:username", me.username);
  const [typedHandicap, setTypedHandicap] = useDraft("profile:handicap", handicapText(me.handicap));
  const availability = useAvailability(username, me.username);
  const flaw = username && username !== me.username ? parse(newUsername, username).problem : undefined;
  const unusable = flaw !== undefined || availability === "taken";
  const { errors, blame, clear } = useFault<"username" | "handicap">();
  const save = useMutation({
    mutationFn: saveProfile,
    onSuccess() {
      toast({ title: t("Profile updated!"), description: t("Your changes have been saved") });
      onClose();
    },
    onError(error) {
      if (error instanceof ApiError && error.code === "username-taken")
        blame("username", t`Username unavailable. ${error.message}`);
      else toastError(t("Error updating profile"), error.message);
    },
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    const handicap = readHandicap(typedHandicap);
    if (!username) blame("username", t("Username required. Please enter a username"));
    else if (handicap === undefined)
      blame("handicap", t("Invalid handicap. Handicap must be between 0 and 54.0"));
    else save.mutate({ displayName: tidy(name) || null, username, handicap });
  }

  return (
    <Sheet
      title={t("Edit Profile")}
      onClose={onClose}
      footer={
        <>
          <Button variant="outline" onClick={onClose}>
            {t("Cancel")}
          </Button>
          <Button
            type="submit"
            form={form}
            disabled={save.isPending || unusable || availability === "checking"}
          >
            {save.isPending ? t("Saving...") : t("Save Changes")}
          </Button>
        </>
      }
    >
      <AvatarPicker />
      <form id={form} noValidate onSubmit={submit} onChange={clear} className="flex flex-col gap-4">
        <Field
          label={t("Display Name")}
          placeholder={t("Your full name (optional)")}
          autoComplete="name"
          dir="auto"
          maxLength={MAX_DISPLAY_NAME}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {!me.guest && (
          <div className="-mb-2">
            <Field
              {...USERNAME_INPUT}
              label={t("Username")}
              hint={USERNAME_RULE}
              name="username"
              error={errors.username}
              aria-invalid={unusable || errors.username !== undefined}
              maxLength={30}
              value={username}
              onChange={(event) => setUsername(event.target.value.toLowerCase().replace(/[^a-z0-9_]/g, ""))}
            />
            <p
              role="status"
              className={clsx(
                "min-h-5 text-sm font-semibold",
                unusable ? "text-destructive" : availability === "available" && "text-win",
              )}
            >
              {flaw ?? VERDICTS[availability]}
            </p>
          </div>
        )}
        <Labelled
          label={t("Handicap Index")}
          error={errors.handicap}
          hint={t("From 0 to 54.0, or a plus handicap. Blank for none.")}
        >
          {(control) => (
            <HandicapInput {...control} name="handicap" value={typedHandicap} onChange={setTypedHandicap} />
          )}
        </Labelled>
      </form>
    </Sheet>
  );
}
