import { type ReactNode, useRef, useState } from "react";
import { cardName } from "../../../protocol/accounts/card-name.ts";
import type { Member } from "../../../protocol/crews/views.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { t } from "../../../words/translate.ts";
import { api } from "../../data/api/client.ts";
import { enterAsGuest } from "../../data/session/guest.ts";
import { currentMe, setMe, useMe } from "../../data/session/me.ts";
import { loginPath } from "../../data/session/require-login.tsx";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Fold } from "../../kit/fold.tsx";
import { isFound, NameSearch } from "../../kit/name-search.tsx";
import { Hint, Note } from "../../kit/note.tsx";
import { rich } from "../../kit/rich.ts";
import { useLocation, useNavigate } from "../../kit/router.tsx";
import { useChange } from "../../money/use-change.ts";
import { type CrewProps, memberOf, nameIn, present } from "../crew.ts";
import { crewApi } from "../queries.ts";

const MOST_NAMES = 24;

/** One tap joins. Somebody without an account becomes a guest under that name. */
export function TapYourName({ crew }: CrewProps): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const { make, busy } = useChange();
  const [sought, setSought] = useState("");
  const [typed, setTyped] = useDraft("joining:name", "");
  // A second tap comes before `busy` does, and would make a second guest.
  const isJoining = useRef(false);
  function join(name: string, member: string | null): void {
    if (isJoining.current) return;
    isJoining.current = true;
    async function request(): Promise<Response> {
      const guest = currentMe() ? undefined : await enterAsGuest(name.slice(0, LIMITS.typedName));
      // Told only now, so that the page is read again as a member's.
      return api["crew-links"].join
        .$post({ json: { link: crew.link, member } })
        .finally(() => guest && setMe(guest));
    }
    make(() =>
      request().finally(() => {
        isJoining.current = false;
      }),
    );
  }
  const names = (members: Member[]): ReactNode => (
    <div className="flex flex-wrap gap-1.5">
      {members.map(({ id, name }) => (
        <Button key={id} variant="outline" size="small" disabled={busy} onClick={() => join(name, id)}>
          {name}
        </Button>
      ))}
    </div>
  );
  if (!crew.link)
    return (
      <Note>{t("You are no longer in this crew. Its money stays open to you until you are square.")}</Note>
    );
  const invited = memberOf(crew, crew.invited);
  if (invited) {
    return (
      <Card title={t("You are invited")}>
        <Hint>{t("Its members see your scores and bets in it, and settle them in one list.")}</Hint>
        <Button disabled={busy} onClick={() => join(invited.name, invited.id)}>
          {t`Join as ${invited.name}`}
        </Button>
        <Button
          variant="outline"
          disabled={busy}
          onClick={() =>
            make(
              () => crewApi.invitation.$delete({ param: { id: crew.id } }),
              () => navigate("/crews"),
            )
          }
        >
          {t("No, thanks")}
        </Button>
      </Card>
    );
  }
  const free = present(crew).filter(({ joined }) => !joined);
  const found = free.filter(({ name }) => isFound(name, sought));
  return (
    <Card title={free.length > 0 ? t("Tap your name") : t("Join in")} className="gap-2">
      {crew.asked && (
        <Note>{t`An organiser has been asked to let you in as ${nameIn(crew, crew.asked)}. This page will show when they have.`}</Note>
      )}
      {free.length > MOST_NAMES && (
        <NameSearch
          label={t("Find your name")}
          sought={sought}
          found={found.length > 0}
          onChange={setSought}
        />
      )}
      {names(found.slice(0, MOST_NAMES))}
      <Fold title={t("My name isn't here")} startOpen={free.length === 0} className="-mb-2">
        {!me && (
          <Field
            label={t("Your name")}
            maxLength={LIMITS.typedName}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <Button variant="soft" disabled={busy || (!me && !typed.trim())} onClick={() => join(typed, null)}>
          {me ? t`Join as ${cardName(me, crew.members)}` : t("Join")}
        </Button>
        {!me && (
          <ButtonLink variant="outline" to={loginPath(pathname + search)}>
            {t("Log in to my account")}
          </ButtonLink>
        )}
        <Hint>
          {t(
            "Joined before, on another phone or browser? Tap your name, and an organiser can let you back in.",
          )}
        </Hint>
        {names(present(crew).filter(({ joined, organiser }) => joined && !organiser))}
      </Fold>
    </Card>
  );
}

/** For organisers: those who say that a name is theirs. */
export function Askers({ crew }: CrewProps): ReactNode {
  const { make, busy } = useChange();
  const answer = (member: string, admit: boolean): void =>
    make(() => crewApi.members[":member"].account.$put({ param: { id: crew.id, member }, json: { admit } }));
  return crew.members
    .filter(({ wantedBy }) => wantedBy)
    .map(({ id, name, wantedBy, joined }) => (
      <Note key={id} tone="warning">
        <p>
          {rich`${wantedBy === name ? t("Somebody") : <b>{wantedBy}</b>} asks to be let in as ${<b>{name}</b>}, and would take over all that ${name} owes and is owed.`}{" "}
          {joined && t("Another phone has that name now, and would lose it.")}
        </p>
        <div className="flex gap-2">
          <Button size="small" disabled={busy} onClick={() => answer(id, true)}>
            {t("Let them in")}
          </Button>
          <Button variant="outline" size="small" disabled={busy} onClick={() => answer(id, false)}>
            {t("Refuse")}
          </Button>
        </div>
      </Note>
    ));
}
