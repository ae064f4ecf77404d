import { ChevronRight, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { inWords } from "#language/grammar.ts";
import { lines } from "../../golf/message.ts";
import { addSums, type Sum } from "../../golf/money/units.ts";
import { owedTo, type Tab } from "../../protocol/tab/tab.ts";
import { formatHandicap } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import { Sums } from "../kit/amount.tsx";
import { Avatar } from "../kit/avatar.tsx";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { useDraft } from "../kit/draft.ts";
import { isFound, NameSearch } from "../kit/name-search.tsx";
import { ShowAll } from "../kit/show-all.tsx";
import { Empty } from "../kit/states.tsx";
import { isWith } from "./book.ts";
import { NamedPersonSheet } from "./named-person-sheet.tsx";
import { whichOne } from "./namesakes.ts";

/** Past this many, a name is quicker found than scrolled to. */
const MOST_SHOWN = 20;

export function People({ tab, onOpen }: { tab: Tab; onOpen(person: string): void }): ReactNode {
  const [adding, setAdding] = useDraft("person:open", false);
  const [sought, setSought] = useState("");
  const [all, setAll] = useState(false);
  const rows = tab.people
    .map((person) => {
      const isTheirs = isWith(person);
      const theirs = tab.debts.filter(isTheirs);
      const inAll = (sums: Sum[]): Sum[] => addSums(sums).filter(({ amount }) => amount !== 0);
      const withOthers = inAll(
        owedTo(
          person.id,
          theirs.filter(({ from, to }) => from !== tab.me && to !== tab.me),
        ),
      );
      const inCrews = tab.books.flatMap(({ name, payments }) =>
        payments
          .filter(isTheirs)
          .map(({ from, amount, unit }) =>
            from === tab.me
              ? t`You owe ${inWords(amount, unit)} in ${name}`
              : t`Owes you ${inWords(amount, unit)} in ${name}`,
          ),
      );
      const note = lines(
        whichOne(tab, person),
        theirs.some(({ unconfirmed }) => unconfirmed) && t("Unconfirmed"),
        ...inCrews,
        ...withOthers.map(({ unit, amount }) =>
          amount > 0
            ? t`Is owed ${inWords(amount, unit)} by others`
            : t`Owes others ${inWords(-amount, unit)}`,
        ),
      );
      return {
        ...person,
        note:
          note.join("\n") || (person.handicap === null ? "" : t`Handicap ${formatHandicap(person.handicap)}`),
        sums: inAll(owedTo(tab.me, theirs)),
        isOpen: withOthers.length + inCrews.length > 0,
      };
    })
    .sort(
      (a, b) => Math.sign(b.sums.length) - Math.sign(a.sums.length) || Number(b.isOpen) - Number(a.isOpen),
    );
  const found = rows.filter(({ name }) => isFound(name, sought));
  const add = (
    <Button variant="soft" size="small" onClick={() => setAdding(true)}>
      <UserPlus aria-hidden /> {t("Add a person")}
    </Button>
  );
  return (
    <Card title={t("People")} action={add} className="gap-1">
      {rows.length === 0 ? (
        <Empty
          title={t("Nothing on the tab yet")}
          text={t("Finish a round with a bet on it, and what you owe or are owed shows here.")}
        >
          <ButtonLink to="/quick-round">{t("Play a Quick Round")}</ButtonLink>
        </Empty>
      ) : (
        <p className="text-sm text-muted-foreground">{t("Plus is what they owe you.")}</p>
      )}
      {(rows.length > MOST_SHOWN || sought) && (
        <NameSearch
          label={t("Find a person")}
          sought={sought}
          found={found.length > 0}
          onChange={setSought}
        />
      )}
      <ul className="divide-y">
        {found.slice(0, all ? undefined : MOST_SHOWN).map(({ id, name, avatarUrl, note, sums, isOpen }) => (
          <li key={id}>
            <button
              type="button"
              aria-haspopup="dialog"
              onClick={() => onOpen(id)}
              className="flex min-h-14 w-full items-center gap-2.5 py-1 text-left"
            >
              <Avatar name={name} url={avatarUrl} />
              <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
                <span className="min-w-0 flex-[1_1_6rem]">
                  <bdi className="block leading-tight font-semibold">{name}</bdi>{" "}
                  <span className="block text-sm whitespace-pre-line text-muted-foreground">{note}</span>
                </span>{" "}
                {sums.length > 0 ? (
                  <Sums sums={sums} named className="text-lg" />
                ) : (
                  !isOpen && <span className="text-sm text-muted-foreground">{t("Square")}</span>
                )}
              </span>
              <ChevronRight aria-hidden className="-mr-1 size-5 shrink-0 text-muted-foreground" />
            </button>
          </li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && <ShowAll total={found.length} all={all} onChange={setAll} />}
      {adding && <NamedPersonSheet me={tab.me} onClose={() => setAdding(false)} />}
    </Card>
  );
}
