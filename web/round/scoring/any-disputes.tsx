/** Most rounds never have a dispute, so what shows one is loaded at the first. */
import type { ReactNode } from "react";
import type { Facts } from "../../data/sync/play.ts";
import { Extra } from "../../kit/extra.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";

const Disputes = lazyPart(() => import("./disputes.tsx"), "Disputes");
const DisputeButton = lazyPart(() => import("./disputes.tsx"), "DisputeButton");

/** One that has been settled can still be taken back. */
const hasHadOne = ({ cells }: Facts): boolean =>
  Object.keys(cells).some((key) => key.startsWith("dispute/") || key.startsWith("resolved/"));

export function AnyDisputes({ play }: { play: Facts }): ReactNode {
  return <Extra>{hasHadOne(play) && <Disputes play={play} />}</Extra>;
}

export function AnyDisputeButton({ play }: { play: Facts }): ReactNode {
  return <Extra>{hasHadOne(play) && <DisputeButton play={play} />}</Extra>;
}
