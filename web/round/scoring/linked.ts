import { createContext } from "react";
import type { Play } from "../../data/sync/play.ts";

export const LinkedContext = createContext<Play>(null as never);

/**
 * The round's screen is drawn from its facts, so the room's answer to a tap leaves it alone. This is for the
 * parts that also need the state of the link.
 */
export const Linked = LinkedContext.Consumer;
