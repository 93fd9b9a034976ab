import { count, grouped } from "../../../../support/text.js";
import { part } from "./dom.js";

/** Wires up Previous and Next. The function that it returns cuts out the current page, or with `restart` the first. */
export function pager(noun: string, size: number, redraw: () => void): <T>(items: T[], restart: boolean) => T[] {
  const [place, previous, next] = part(`${noun}-pages`).children as unknown as [Element, HTMLElement, HTMLElement];
  let start = 0;
  const turn = (button: HTMLElement, by: number): void =>
    button.addEventListener("click", () => {
      if (button.ariaDisabled === "true") return;
      start += by;
      redraw();
    });
  turn(previous, -size);
  turn(next, size);
  return (items, restart) => {
    if (restart) start = 0;
    const end = Math.min(start + size, items.length);
    const fits = items.length <= size;
    place.textContent = (fits ? "" : `${grouped(start + 1)}–${grouped(end)} of `) + count(items.length, noun);
    // A button that is really disabled would drop the keyboard's focus.
    Object.assign(previous, { hidden: fits, ariaDisabled: String(start === 0) });
    Object.assign(next, { hidden: fits, ariaDisabled: String(end === items.length) });
    return items.slice(start, end);
  };
}
