import { useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import { cardName } from "../../../protocol/accounts/card-name.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { CODE_LENGTH, invitationPath, isCode, readCode } from "../../../protocol/round/code.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { setMe, useSession } from "../../data/session/me.ts";
import { loginPath } from "../../data/session/require-login.tsx";
import { forgetRound, storeOf } from "../../data/sync/rounds.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Field } from "../../kit/field.tsx";
import { Page } from "../../kit/page.tsx";
import { pathOf } from "../../kit/paths.ts";
import { useNavigate, useSearchParams } from "../../kit/router.tsx";
import { Loading } from "../../kit/states.tsx";
import { holdToast } from "../../kit/toast.ts";
import { GuestForm } from "../../people/auth/guest-form.tsx";
import { ClaimSeat } from "./claim-seat.tsx";
import { InvitedTo } from "./invited-to.tsx";

const REFUSALS: Record<string, string> = {
  "not-found": t("Game Not Found"),
  ended: t("Game Ended"),
  full: t("Game Full"),
  removed: t("Not On This Card"),
  "rate-limited": t("Too Many Tries"),
};

const MISSING = t("Missing Info. Please enter both game code and your name");

const refusalOf = (error: Error | null): string => (error instanceof ApiError ? error.code : "");

const explain = (error: Error): string =>
  `${REFUSALS[refusalOf(error)] ?? t("Failed to join game")}. ${error.message}`;

const asCode = (text: string): string => readCode(text).slice(0, CODE_LENGTH);

export function JoinPage(): ReactNode {
  const { me, loading } = useSession();
  const linked = asCode(useSearchParams()[0].get("code") ?? "");
  const [code, setCode] = useState(linked);
  const isInvited = isCode(code) && code === linked;
  return (
    <Page title={t("Join a Game")}>
      {isInvited && <InvitedTo code={code} />}
      {loading ? (
        <Loading />
      ) : me ? (
        <Joining me={me} code={code} onCode={setCode} />
      ) : (
        <Card>
          {!isCode(linked) && <CodeField code={code} onCode={setCode} />}
          <GuestForm leads focused={isInvited} onEnter={async (guest) => setMe(guest)} />
          <ButtonLink variant="link" size="small" to={loginPath(code ? invitationPath(code) : "/join-game")}>
            {t("I have an account")}
          </ButtonLink>
        </Card>
      )}
    </Page>
  );
}

interface CodeProps {
  code: string;
  onCode(code: string): void;
}

/** It has no maxLength, which would cut a pasted link short before the code could be read from it. */
function CodeField({ code, error, onCode }: CodeProps & { error?: string }): ReactNode {
  return (
    <Field
      label={t("Game Code")}
      placeholder={t("Enter 6-digit code")}
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      error={error}
      className="[&_input]:min-h-15 [&_input]:text-center [&_input]:placeholder:text-[min(1rem,8vw)] [&_input]:not-placeholder-shown:font-display [&_input]:not-placeholder-shown:text-[min(1.875rem,11vw)] [&_input]:not-placeholder-shown:tracking-[0.15em]"
      value={code}
      onChange={({ target }) => onCode(asCode(target.value))}
    />
  );
}

function Joining({ me, code, onCode }: CodeProps & { me: Me }): ReactNode {
  const navigate = useNavigate();
  // Set once the name is the golfer's to type: a guest's always is, and an account's when its own is taken.
  const [typed, setTyped] = useState<string>();
  const [lacking, setLacking] = useState(false);
  const name = tidy(typed ?? cardName(me));

  const join = useMutation({
    // A longer name than can be typed is my profile's, which the server has.
    mutationFn: () =>
      ask(api.join.$post({ json: { code, name: name.length > LIMITS.typedName ? undefined : name } })),
    onError: (error) => refusalOf(error) === "name-taken" && setTyped(name),
    onSuccess({ id, status }) {
      // What the phone kept from before leaving this game names a seat that is gone.
      if (storeOf(id).state.pending === 0) forgetRound(id);
      holdToast({ title: t("Joined!"), description: t`Welcome to the game, ${name}!` });
      navigate(pathOf({ id, status, shared: true, hosting: false }), { replace: true });
    },
  });

  const locked = !me.guest && typed === undefined;
  // Most often the host has typed my name already, so it is a question and not a fault.
  const isTaken = refusalOf(join.error) === "name-taken";
  const refusal = join.error && !isTaken ? explain(join.error) : undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    setLacking(!code || !name);
    if (code && name) join.mutate();
  }

  return (
    <Card>
      <form onSubmit={submit} onChange={join.reset} className="flex flex-col gap-4">
        <CodeField code={code} onCode={onCode} error={lacking && !code ? MISSING : refusal} />
        <Field
          label={t("Your Name")}
          hint={
            isTaken ? (
              <b role="status" className="text-foreground">
                {t(
                  "Name Taken. This name is already used in this game. If that is somebody else, add an initial to yours.",
                )}
              </b>
            ) : locked ? (
              t("Using your profile name")
            ) : (
              t("As it will be on the card")
            )
          }
          error={lacking && !name ? MISSING : undefined}
          readOnly={locked}
          autoCapitalize="words"
          maxLength={LIMITS.typedName}
          value={typed ?? name}
          onChange={({ target }) => setTyped(target.value)}
        />
        {isCode(code) && (
          <ClaimSeat code={code} myName={name} turnedAway={isTaken || refusalOf(join.error) === "full"} />
        )}
        <Button type="submit" size="large" disabled={join.isPending}>
          {join.isPending ? t("Joining...") : t("Join Game")}
        </Button>
      </form>
    </Card>
  );
}
