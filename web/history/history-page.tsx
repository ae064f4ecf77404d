import { Download, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Overview } from "../../protocol/history/views.ts";
import { t } from "../../words/translate.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Page } from "../kit/page.tsx";
import { useSearchParams } from "../kit/router.tsx";
import { Loaded } from "../kit/states.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../kit/tabs.tsx";
import { AsOf } from "./as-of.tsx";
import { BetsTab } from "./bets-tab.tsx";
import { ExportSheet } from "./export-sheet.tsx";
import { HandicapTab } from "./handicap-tab.tsx";
import { useOverview } from "./queries.ts";
import { RoundsTab } from "./rounds-tab.tsx";
import { ScoringTab } from "./scoring-tab.tsx";

function WithOverview({ show: Show }: { show: (props: { overview: Overview }) => ReactNode }): ReactNode {
  const query = useOverview();
  return (
    <Loaded query={query} failure={t("Your figures did not load")}>
      {(overview) => (
        <>
          <AsOf at={query.asOf} />
          <Show overview={overview} />
        </>
      )}
    </Loaded>
  );
}

/** In the header, where large text would push the title out, and a toast needs the title's room. */
const WORD = "text-[14px] max-[22rem]:sr-only";

const TABS = [
  { id: "rounds", label: t("Rounds"), panel: <RoundsTab /> },
  { id: "scoring", label: t("Scoring"), panel: <WithOverview show={ScoringTab} /> },
  { id: "handicap", label: t("Handicap"), panel: <WithOverview show={HandicapTab} /> },
  { id: "bets", label: t("Bets"), panel: <WithOverview show={BetsTab} /> },
];

export function HistoryPage(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const [exporting, setExporting] = useState(false);
  // Asked for at once, so that every tab is on the phone when the signal goes.
  useOverview();
  const open = TABS.find(({ id }) => id === query.get("tab"))?.id ?? "rounds";
  return (
    <Page
      title={t("History")}
      wide="columns"
      actions={
        <>
          <ButtonLink to="/import" variant="ghost" size="small" className="min-w-11 px-2">
            <Upload /> <span className={WORD}>{t("Import")}</span>
          </ButtonLink>
          <Button variant="ghost" size="small" className="min-w-11 px-2" onClick={() => setExporting(true)}>
            <Download /> <span className={`${WORD} max-sm:sr-only`}>{t("Export")}</span>
          </Button>
        </>
      }
    >
      <Tabs value={open} onValueChange={(tab) => setQuery({ tab }, { replace: true })}>
        <TabList aria-label={t("History")} className="*:px-1">
          {TABS.map(({ id, label }) => (
            <Tab key={id} value={id}>
              {label}
            </Tab>
          ))}
        </TabList>
        {TABS.map(({ id, panel }) => (
          <TabPanel key={id} value={id}>
            {panel}
          </TabPanel>
        ))}
      </Tabs>
      {exporting && <ExportSheet onClose={() => setExporting(false)} />}
    </Page>
  );
}
