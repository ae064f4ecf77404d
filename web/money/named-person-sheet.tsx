import { Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newLongId } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { TabPerson } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { useDraft, useDraftBasis } from "../kit/draft.ts";
import { Field, Labelled } from "../kit/field.tsx";
import { Fold } from "../kit/fold.tsx";
import { HandicapInput, handicapText, INVALID_HANDICAP, readHandicap } from "../kit/handicap-input.tsx";
import { claimPath } from "../kit/paths.ts";
import { share } from "../kit/share.ts";
import { Sheet } from "../kit/sheet.tsx";
import { HandleFields } from "./handles.tsx";
import { useChange } from "./use-change.ts";

interface Props {
  /** Left out for somebody new. */
  person?: TabPerson;
  me: string;
  onClose(): void;
  children?: ReactNode;
}

/** What is kept about somebody who has no account. */
export function NamedPersonSheet({ person, me, onClose, children }: Props): ReactNode {
  const { make, busy } = useChange();
  const draft = `person:${person?.id ?? "new"}`;
  const [name, setName] = useDraft(`${draft}:name`, person?.name ?? "");
  const [typed, setTyped] = useDraft(`${draft}:handicap`, handicapText(person?.handicap ?? null));
  const [handles, setHandles] = useDraft(`${draft}:handles`, person?.handles ?? {});
  const [link, setLink] = useState<string>();
  const handicap = readHandicap(typed);
  // Made here, so that somebody new is never taken for a namesake, nor saved twice.
  const id = useDraftBasis(`${draft}:id`, () => person?.id ?? newLongId());
  const isMine = !person || person.keeper?.id === me;
  const save = () => api.tab.people.$put({ json: { id, name, handicap: handicap ?? null, handles } });
  async function invite(): Promise<Response> {
    const response = await save();
    const { invite } = await ask<{ invite: string }>(Promise.resolve(response.clone()));
    setLink(location.origin + claimPath(invite));
    return response;
  }
  const ready = !busy && name.trim() !== "" && handicap !== undefined;
  const footer = (
    <Button disabled={!ready} onClick={() => make(save, onClose)}>
      {t("Save")}
    </Button>
  );
  return (
    <Sheet title={person?.name ?? t("Add a person")} footer={footer} onClose={onClose}>
      <Field
        label={t("Name")}
        hint={person && (isMine ? t("Their rounds and balance stay theirs.") : t("Only you see a change."))}
        autoCapitalize="words"
        maxLength={LIMITS.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Labelled label={t("Handicap")} error={handicap === undefined ? INVALID_HANDICAP : undefined}>
        {(control) => <HandicapInput {...control} value={typed} onChange={setTyped} />}
      </Labelled>
      <Fold title={t("How they get paid")} className="-my-2">
        <HandleFields handles={handles} onChange={setHandles} />
      </Fold>
      {children}
      {!isMine && (
        <p className="text-sm text-muted-foreground">
          {t`${person.keeper?.name} typed this name, and can send ${person.name} a link to claim it.`}
        </p>
      )}
      {person && isMine && (
        <Card title={t("On Dotcard now?")} className="gap-2">
          <p className="text-sm">{t`Send ${name} a link. Whoever accepts it takes over these rounds and this balance.`}</p>
          {link ? (
            <>
              <Field label={t("Their link")} readOnly value={link} />
              <Button
                variant="soft"
                onClick={() =>
                  share(
                    { text: t`${name}, here are your rounds with me on Dotcard.`, url: link },
                    { title: t("Link copied") },
                  )
                }
              >
                {t("Send the link")}
              </Button>
            </>
          ) : (
            <Button variant="soft" disabled={!ready} onClick={() => make(invite)}>
              <Link2 aria-hidden /> {t("Make a link")}
            </Button>
          )}
          <Button
            variant="link"
            size="small"
            disabled={busy}
            onClick={() => make(() => api.tab.people.$delete({ query: { name: id } }), onClose)}
          >
            {t("Forget these details and any link")}
          </Button>
        </Card>
      )}
    </Sheet>
  );
}
