import type { Step } from "../../../../model/steps.js";
import { count } from "../../../../support/text.js";
import type { PageColumn, PageDataset } from "../data.js";
import { contentAt, isMarked, MISSING } from "./cells.js";
import { fillTable, heading, make, part } from "./dom.js";

const MOST_SPANS = 100;
const MOST_UNFOLDED = 4;

/** A step, with those of its files that pass the filter. */
interface FilledStep extends Step {
  variants: Set<number>;
  errors: number;
}

/** A run of steps that look the same. `look` is a class of page.css. */
interface Span {
  from: number;
  to: number;
  look: "was" | "other" | "none" | "lost" | "mixed" | "unread" | "gap";
  text: string;
  /** The text is a finding in words, and no type. */
  isNote?: boolean;
}

type Appearance = Omit<Span, "from" | "to">;

function spansOf({ gap }: PageDataset, steps: FilledStep[], appearanceOf: (step: FilledStep) => Appearance): Span[] {
  const spans: Span[] = [];
  for (const [at, step] of steps.entries()) {
    const isEmpty = step.variants.size + step.errors === 0;
    const now: Appearance = isEmpty ? { look: "gap", text: step.gap ? gap : "filtered out" } : appearanceOf(step);
    const last = spans.at(-1);
    if (last?.look === now.look && last.text === now.text) last.to = at + 1;
    else spans.push({ ...now, from: at, to: at + 1 });
  }
  return spans;
}

function appearanceIn({ contents }: PageDataset, column: PageColumn, { variants }: FilledStep): Appearance {
  const own = [...new Set([...variants].map((variant) => contentAt(column, variant)))].sort((a, b) => b - a);
  const [first] = own;
  if (first === undefined) return { look: "unread", text: "not read" };
  const text = own.map((at) => contents[at]?.[1] || contents[at]?.[0] || "as expected").join(" / ");
  if (own.length > 1) return { look: "mixed", text };
  const differs = [...variants].some((variant) => isMarked(column, variant));
  if (first === MISSING) return { look: differs ? "lost" : "none", text };
  return { look: differs ? "other" : "was", text, isNote: Boolean(contents[first]?.[1]) };
}

const isAbsent = ({ look }: Span): boolean => look === "none" || look === "lost";

/** `isAlone`: what came just before it was not checked. */
function whatHappened(span: Span, before: Span | undefined, isAlone: boolean): string | undefined {
  const { look, text } = span;
  const differs = look === "lost" || look === "other";
  if (look === "mixed") return `files disagree: ${text}`;
  if (span.isNote || (differs && isAlone)) return text;
  if (before?.isNote && look === "was") return "as expected again";
  if (before && before.text !== text) {
    return isAbsent(span) ? "went" : `${isAbsent(before) ? "appeared as" : "changed to"} ${text}`;
  }
  if (look === before?.look || !differs) return undefined;
  return before ? `still ${text}, no longer allowed` : `${text} from the start`;
}

/** The last few, under a fold that is filled when it opens: a page may have fifty lists of thousands. */
function eventList(events: string[]): HTMLElement[] {
  const lines = (texts: string[]) => texts.map((text) => make("div", "", text));
  const earlier = events.slice(0, -MOST_UNFOLDED);
  if (earlier.length === 0) return lines(events.length > 0 ? events : ["no change"]);
  const fold = make("details", "", make("summary", "", count(earlier.length, "earlier change")));
  const fill = (): void => {
    for (const line of lines(earlier)) fold.append(line);
  };
  fold.addEventListener("toggle", fill, { once: true });
  return [fold, ...lines(events.slice(-MOST_UNFOLDED))];
}

function row(name: string, spans: Span[], events: string[], steps: Step[]): HTMLElement {
  const piece = ({ look, text, from, to }: Span): HTMLElement => {
    const made = make("span", look, make("span", "", text));
    made.style.flexGrow = String(steps.slice(from, to).reduce((sum, { gap = 1 }) => sum + gap, 0));
    made.title = `${text}: ${steps[from]?.label}${to - from > 1 ? ` to ${steps[to - 1]?.label}` : ""}`;
    return made;
  };
  const drawn = spans.slice(-MOST_SPANS);
  if (drawn[0]?.from) drawn.unshift({ look: "mixed", text: "many changes", from: 0, to: drawn[0].from });
  const bar = make("div", "bar", ...drawn.map(piece));
  return make("tr", "", heading("row", name), make("td", "", bar), make("td", "events", ...eventList(events)));
}

function columnRow(dataset: PageDataset, column: PageColumn, steps: FilledStep[], isPartial: boolean): HTMLElement {
  const spans = spansOf(dataset, steps, (step) => appearanceIn(dataset, column, step));
  const read = spans.filter(({ look }) => look !== "unread" && look !== "gap");
  const events = read.flatMap((span, at) => {
    // Among peers, that a column appeared says that it was missing until then.
    if (at === 0 && span.look === "lost" && dataset.reference !== undefined && read.length > 1) return [];
    const event = whatHappened(span, read[at - 1], isPartial && read[at - 1]?.to !== span.from);
    return event ? [`${steps[span.from]?.label} ${event}`] : [];
  });
  return row(column.name, spans, events, steps);
}

function errorRow(dataset: PageDataset, steps: FilledStep[]): HTMLElement[] {
  const events = steps.flatMap(({ label, errors }) => (errors ? [`${label} ${count(errors, "file")} failed`] : []));
  const spans = spansOf(dataset, steps, ({ errors }) =>
    errors ? { look: "unread", text: "error" } : { look: "was", text: "read" },
  );
  return events.length > 0 ? [row("Could not check", spans, events, steps)] : [];
}

export function drawTimeline(dataset: PageDataset, columns: PageColumn[], isFile: (file: string) => boolean): void {
  const { variants, failed, timeline } = dataset;
  const steps = (timeline?.steps ?? []).map((step): FilledStep => ({ ...step, variants: new Set(), errors: 0 }));
  let [unplaced, isPartial] = [0, dataset.gap === "not checked"];
  for (const [list, files] of [...variants, failed].entries()) {
    for (const [at, file] of files.entries()) {
      const step = steps[timeline?.positions[list]?.[at] ?? -1];
      if (!isFile(file)) isPartial = true;
      else if (!step) unplaced++;
      else if (list === variants.length) step.errors++;
      else step.variants.add(list);
    }
  }
  const drifting = columns.filter((column) => column.cells.length > 1 || isMarked(column, 0));
  const rows =
    steps.length > 0
      ? [...errorRow(dataset, steps), ...drifting.map((each) => columnRow(dataset, each, steps, isPartial))]
      : [];
  part("history").hidden = rows.length === 0;
  const ends = [steps[0], steps.at(-1)].map((step) => make("span", "", `${step?.label} `));
  const heads = ["Column", make("div", "axis", ...ends), "What happened"].map((text) => heading("col", text));
  fillTable("timeline", heads, rows);
  // The legend names only what is drawn.
  for (const item of part("legend").querySelectorAll("li"))
    item.hidden = !part("timeline").querySelector(`.bar > .${item.firstElementChild?.className}`);
  const isFiltered = steps.some((step) => !step.gap && step.variants.size + step.errors === 0);
  part("gap-meaning").textContent = isFiltered ? `${dataset.gap}, or filtered out` : dataset.gap;
  part("unplaced").textContent = unplaced > 0 ? `Left out: ${count(unplaced, "file")} with no date or partition.` : "";
}
