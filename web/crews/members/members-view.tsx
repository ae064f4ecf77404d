import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { lines } from "../../../golf/message.ts";
import { isOrganiser, type Member } from "../../../protocol/crews/views.ts";
import { userOf } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { useDraft } from "../../kit/draft.ts";
import { handicapText } from "../../kit/handicap-input.tsx";
import { isFound, NameSearch } from "../../kit/name-search.tsx";
import { useNavigate } from "../../kit/router.tsx";
import { useChange } from "../../money/use-change.ts";
import { type CrewProps, nameIn } from "../crew.ts";
import { crewApi } from "../queries.ts";
import { AddMembers } from "./add-members.tsx";
import { Askers } from "./joining.tsx";
import { MemberSheet } from "./member-sheet.tsx";
import { Newcomers } from "./newcomers.tsx";

const LISTS = { regular: t("Regulars"), sub: t("Subs"), guest: t("Guests"), left: t("Former members") };
const SEARCHED_FROM = 16;

function Row({
  member: { name, organiser, joined, playing, team, flight, tee, quota, role },
}: {
  member: Member;
}): ReactNode {
  const details = lines(
    team,
    flight && t`Flight ${flight}`,
    tee && t`${tee} tees`,
    quota !== null && t`Quota ${quota}`,
  );
  return (
    <>
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
        <span className="min-w-0 flex-[1_1_min-content] text-left leading-tight">
          <bdi className="font-semibold">{name}</bdi>{" "}
          <span className="block text-xs text-muted-foreground">{details.join(" · ")}</span>
        </span>{" "}
        {organiser ? (
          <Badge variant="flag">{t("Organiser")}</Badge>
        ) : (
          !joined && role !== "left" && <Badge>{t("Not joined")}</Badge>
        )}
      </span>{" "}
      <span className="min-w-9 shrink-0 text-right">{handicapText(playing)}</span>
    </>
  );
}

export function MembersView({ crew }: CrewProps): ReactNode {
  const [open, setOpen] = useDraft<Member | "add">("members:open");
  const [sought, setSought] = useState("");
  const close = (): void => setOpen(undefined);
  const organises = isOrganiser(crew);
  const found = crew.members.filter(
    ({ name, role }) => isFound(name, sought) && (organises || role !== "left"),
  );
  const row = "flex min-h-12 w-full items-center gap-2 py-1";
  return (
    <>
      <Askers crew={crew} />
      <Newcomers crew={crew} />
      <div className="tiles-16 gap-2 empty:hidden">
        {crew.members.length >= SEARCHED_FROM && (
          <NameSearch
            label={t("Find a member")}
            sought={sought}
            found={found.length > 0}
            onChange={setSought}
          />
        )}
        {organises && (
          <Button onClick={() => setOpen("add")}>
            <UserPlus aria-hidden /> {t("Add members")}
          </Button>
        )}
      </div>
      {Object.entries(LISTS).map(([role, title]) => {
        const members = found.filter((member) => member.role === role);
        if (members.length === 0) return null;
        return (
          <Card key={role} title={`${title} (${members.length})`} className="gap-1 pb-2">
            <ul className="gap-x-8 sm:columns-2 lg:columns-3">
              {members.map((member) => (
                <li key={member.id} className="break-inside-avoid border-t">
                  {organises ? (
                    <button type="button" className={`${row} hover:bg-muted`} onClick={() => setOpen(member)}>
                      <Row member={member} />
                    </button>
                  ) : (
                    <div className={row}>
                      <Row member={member} />
                    </div>
                  )}
                </li>
              ))}
            </ul>
          </Card>
        );
      })}
      {crew.me && <Leaving crew={crew} me={crew.me} />}
      {open === "add" ? (
        <AddMembers crew={crew} onClose={close} />
      ) : (
        open && <MemberSheet crew={crew} member={open} onClose={close} />
      )}
    </>
  );
}

function Leaving({ crew, me }: CrewProps & { me: string }): ReactNode {
  const navigate = useNavigate();
  const { make } = useChange();
  const [asking, setAsking] = useState(false);
  const route = crewApi.members[":member"];
  const param = { id: crew.id, member: encodeURIComponent(me) };
  return (
    <div className="flex flex-wrap justify-center gap-2">
      {!isOrganiser(crew) && !userOf(me) && (
        <Button variant="ghost" size="small" onClick={() => make(() => route.account.$delete({ param }))}>
          {t`I'm not ${nameIn(crew, me)}`}
        </Button>
      )}
      <Button variant="ghost" size="small" className="text-destructive" onClick={() => setAsking(true)}>
        {t("Leave this crew")}
      </Button>
      {asking && (
        <Confirm
          title={t`Leave ${crew.name}?`}
          description={t(
            "Your results stay. So does anything that you owe or are owed, and you can see the money until you are square.",
          )}
          action={t("Leave")}
          destructive
          onConfirm={() =>
            make(
              () => route.$delete({ param }),
              () => navigate("/crews"),
            )
          }
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
