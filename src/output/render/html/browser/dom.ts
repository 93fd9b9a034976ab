/** Strings become text nodes, so no name is ever parsed as HTML. */
export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function part<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function heading(scope: "row" | "col", ...children: (Node | string)[]): HTMLElement {
  return Object.assign(make("th", "", ...children), { scope });
}

export function fillTable(id: string, heads: HTMLElement[], rows: HTMLElement[]): void {
  part(id).replaceChildren(make("thead", "", make("tr", "", ...heads)), make("tbody", "", ...rows));
}
