/** The browser's history, for React. Every screen has a plain path, and is told the rest in the query. */
import { createPath, type History, type Location, parsePath, type To } from "history";
import {
  type ComponentProps,
  createContext,
  type MouseEvent,
  type ReactNode,
  startTransition,
  use,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
} from "react";
import { leaveField } from "./leave-field.ts";

/** What one screen leaves for the next. It outlasts a reload. */
interface Handover {
  /** The address that Back leads to. */
  from?: string;
  email?: string;
  fromLogin?: boolean;
  cameFromQuickRound?: boolean;
  /** The round whose course is being chosen. */
  courseOf?: string;
}

interface Move {
  replace?: boolean;
  state?: Handover;
}

type Place = Omit<Location, "state"> & { state: Handover | null };

const Routing = createContext<{ history: History; place: Place }>(null as never);

export function Router({ history, children }: { history: History; children?: ReactNode }): ReactNode {
  const [place, setPlace] = useState(history.location);
  // As a transition, so that a screen stays until the code of the next has arrived.
  useLayoutEffect(
    () =>
      history.listen(({ action, location }) => {
        // A field that keeps its text in the address replaces it as it is typed.
        if (action !== "REPLACE") leaveField();
        startTransition(() => setPlace(location));
      }),
    [history],
  );
  const routing = useMemo(() => ({ history, place: place as Place }), [history, place]);
  return <Routing value={routing}>{children}</Routing>;
}

export const useLocation = (): Place => use(Routing).place;

/** A path may be typed in capitals, or with a slash at its end. */
export const useScreenPath = (): string =>
  useLocation()
    .pathname.toLowerCase()
    .replace(/(.)\/+$/, "$1");

/** Without a path it is on the same screen. Two slashes at its start would lead to another site. */
function addressOf(to: To, here: string): string {
  const { pathname = here, ...rest } = typeof to === "string" ? parsePath(to) : to;
  return createPath({ ...rest, pathname: pathname.replace(/^[\s/\\]*/, "/") });
}

/** A number is so many steps through the history. */
export function useNavigate(): (to: To | number, move?: Move) => void {
  const { history, place } = use(Routing);
  return useCallback(
    (to, { replace, state } = {}) =>
      typeof to === "number"
        ? history.go(to)
        : history[replace ? "replace" : "push"](addressOf(to, place.pathname), state),
    [history, place.pathname],
  );
}

type Query = ConstructorParameters<typeof URLSearchParams>[0];

export function useSearchParams(): [URLSearchParams, (query: Query, move?: Move) => void] {
  const { search } = useLocation();
  const navigate = useNavigate();
  return [
    useMemo(() => new URLSearchParams(search), [search]),
    useCallback((query, move) => navigate(`?${new URLSearchParams(query)}`, move), [navigate]),
  ];
}

export function Navigate({ to, replace }: { to: string; replace?: boolean }): null {
  const navigate = useNavigate();
  useEffect(() => navigate(to, { replace }), [navigate, to, replace]);
  return null;
}

export type LinkProps = Omit<ComponentProps<"a">, "href"> & Move & { to: string };

export function Link({ to, replace, state, onClick, ...props }: LinkProps): ReactNode {
  const { history, place } = use(Routing);
  const navigate = useNavigate();
  // A file, another site and another app are for the browser to open.
  if (props.download || /^[a-z]+:/.test(to)) return <a href={to} onClick={onClick} {...props} />;
  const href = addressOf(to, place.pathname);
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    const inNewTab = props.target || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || inNewTab) return;
    event.preventDefault();
    // A second tap must not leave a second step for Back to undo.
    navigate(href, { replace: replace ?? href === createPath(history.location), state });
  }
  return <a href={href} onClick={follow} {...props} />;
}
