import { useState } from "react";
import { flushSync } from "react-dom";

interface Faults<Field extends string> {
  /** One at most, by the name of its field. */
  errors: Partial<Record<Field, string>>;
  /** Puts the message beside the field, and the cursor in it. */
  blame(field: Field, message: string): void;
  clear(): void;
}

export function useFault<Field extends string>(): Faults<Field> {
  const [errors, setErrors] = useState<Faults<Field>["errors"]>({});
  return {
    errors,
    blame(field, message) {
      // A screen reader says the message only if it is there when the focus comes.
      flushSync(() => setErrors({ [field]: message } as typeof errors));
      [...document.getElementsByName(field)].at(-1)?.focus();
    },
    clear: () => setErrors({}),
  };
}
