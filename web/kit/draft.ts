/**
 * What is half filled in, and which sheet it is in. It is state like any other, except that a reload keeps it.
 * It belongs to one visit to one screen in one tab, and goes when its form is closed.
 */
import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { useLocation } from "./router.tsx";

const PREFIX = "dotcard:1:draft:";

/** A draft is taken up once. After that, what is stored under its name belongs to a form that is still open. */
const takenUp = new Set<string>();

function leftAt<Value>(visit: string, name: string): { value: Value } | undefined {
  try {
    const left = JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "{}");
    return left.visit === visit && !takenUp.has(name) ? left : undefined;
  } catch {
    return undefined;
  }
}

/** Losing a draft costs a little typing, so a full disk is ignored. */
function store(name: string, draft?: { visit: string; value: unknown }): void {
  try {
    if (draft) sessionStorage.setItem(PREFIX + name, JSON.stringify(draft));
    else sessionStorage.removeItem(PREFIX + name);
  } catch {}
}

export function forgetDrafts(): void {
  for (const name of takenUp) store(name);
}

type State<Value> = [Value, Dispatch<SetStateAction<Value>>];
type Initial<Value> = Value | (() => Value);

function useKept<Value>(name: string, initial: Initial<Value>, evenUntouched: boolean): State<Value> {
  const { key, pathname, search } = useLocation();
  const visit = `${key} ${pathname}${search}`;
  const [first] = useState(initial);
  const [value, setValue] = useState(() => (leftAt<Value>(visit, name) ?? { value: first }).value);
  useEffect(() => {
    takenUp.add(name);
    store(name, evenUntouched || value !== first ? { visit, value } : undefined);
    return () => store(name);
  }, [name, visit, value, first, evenUntouched]);
  return [value, setValue];
}

/** In place of `useState`, for plain data and never a password. The name says which form, and whose. */
export function useDraft<Value>(name: string, initial: Initial<Value>): State<Value>;
export function useDraft<Value>(name: string): State<Value | undefined>;
export function useDraft(name: string, initial?: unknown): State<unknown> {
  return useKept(name, initial, false);
}

/** What a draft starts from: the id that stops it being saved twice, or the values that it is a change to. */
export function useDraftBasis<Value>(name: string, initial: Initial<Value>): Value {
  return useKept(name, initial, true)[0];
}
