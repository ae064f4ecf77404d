import { createElement, Fragment, type ReactNode } from "react";
import { pieces } from "../../words/translate.ts";

/** `t` for a sentence with an element in it: rich`Ask ${<b>{host}</b>} for the code`. */
export const rich = (parts: TemplateStringsArray, ...values: ReactNode[]): ReactNode =>
  createElement(Fragment, null, ...pieces(parts, values));
