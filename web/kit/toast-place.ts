/** Where a toast covers no control: over the screen's title, or else in the first band of the screen that is free. */
interface Place {
  top: number;
  left: number;
  width: number;
}

const MARGIN = 8;
const WIDEST = 420;
/** A toast is never taller, unless it has been tapped open. */
const HEIGHT = 56;

export function centred(top: number): Place {
  const width = Math.min(innerWidth - 2 * MARGIN, WIDEST);
  return { top, left: (innerWidth - width) / 2, width };
}

export function freePlace(): Place {
  const title = document.querySelector("#root:not([inert]) [data-title]")?.getBoundingClientRect();
  if (title) return { top: 0, left: title.left, width: Math.min(title.width, WIDEST) };

  const { left, width } = centred(0);
  const controls = [
    ...document.querySelectorAll(
      ":is(#root, [data-modal]):not([inert]) :is(a, button, input, select, summary, textarea)",
    ),
  ]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < left + width);
  const isFree = (top: number): boolean =>
    top >= 0 &&
    top + HEIGHT <= innerHeight &&
    controls.every((box) => box.bottom <= top || box.top >= top + HEIGHT);
  const tops = [0, ...controls.map((box) => box.bottom).sort((a, b) => a - b)];
  return centred(tops.find(isFree) ?? 0);
}
