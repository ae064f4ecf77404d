import { ListFilter } from "lucide-react";
import { type ComponentProps, type ReactNode, Suspense, useState } from "react";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { useHydrated } from "../../kit/hydrated.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";
import { type Filter, sizeOf } from "./filter.ts";

function FilterButton({ ticked = 0, ...props }: ComponentProps<"button"> & { ticked?: number }): ReactNode {
  return (
    <Button variant="ghost" size="small" aria-haspopup="dialog" {...props}>
      <ListFilter /> {t("Filter")} {ticked > 0 && <Badge variant="flag">{ticked}</Badge>}
    </Button>
  );
}

const FilterPopover = lazyPart(() => import("./filter-popover.tsx"), "FilterPopover");

/** The popover's code is fetched at the first tap, since most who read the catalogue never filter it. */
export function FilterMenu(props: { filter: Filter; onChange(filter: Filter): void }): ReactNode {
  const [asked, setAsked] = useState(false);
  const hydrated = useHydrated();
  const button = (
    <FilterButton ticked={sizeOf(props.filter)} disabled={!hydrated} onClick={() => setAsked(true)} />
  );
  return asked ? (
    <Suspense fallback={button}>
      <FilterPopover {...props} button={button} />
    </Suspense>
  ) : (
    button
  );
}
