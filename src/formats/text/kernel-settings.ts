import { Kind } from "../../model/values.js";
import { obtain } from "../../support/collections.js";
import type { Classifier } from "./classify.js";
import type { Convention } from "./parsed-value.js";

const MARKS = 256;
const COMPACT_DATES = 258;
const EMPTY_IS_NULL = 259;
const DATE_ORDERS = 260;
const NULL_MARKERS = 284;

/** The date layouts of assembly/settings.ts. `a` is the month in order 1, and the day in order 2. */
const LAYOUTS = [
  "a/b/2024",
  "a/b/24",
  "a-b-2024",
  "a.b.2024",
  "2024/a/b",
  "2024-a-b",
  "b-Jan-24",
  "b-Jan-2024",
  "b Jan 2024",
  "Jan b, 2024",
  "Wed, b Jan 2024",
  "a.b.24",
];
/** For each layout and reading, where no date format is pinned. */
const USUAL_ORDERS = [1, 2, 1, 2, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2];

const laidOut = new WeakMap<Classifier, Buffer>();

/** The bytes to put where a kernel's `useSettings` points. The first 256 flag the bytes that start a null marker. */
export const kernelSettings = (classifier: Classifier): Buffer => obtain(laidOut, classifier, () => layOut(classifier));

function layOut(classifier: Classifier): Buffer {
  const markers = [...classifier.nullValues].filter(Boolean).map((marker) => Buffer.from(marker));
  const bytes = Buffer.alloc(markers.reduce((size, marker) => size + 4 + marker.length, NULL_MARKERS + 4));
  bytes.write(classifier.decimal?.repeat(2) ?? ".,", MARKS);
  bytes[COMPACT_DATES] = Number(classifier.hasCompactDates);
  bytes[EMPTY_IS_NULL] = Number(classifier.nullValues.has(""));
  const probe = (layout: string) => [orderOf(classifier, layout, 0), orderOf(classifier, layout, 1)];
  bytes.set(classifier.pinsDates ? LAYOUTS.flatMap(probe) : USUAL_ORDERS, DATE_ORDERS);
  let at = NULL_MARKERS;
  for (const marker of markers) {
    bytes[marker[0] as number] = 1;
    at = bytes.writeInt32LE(marker.length, at);
    at += marker.copy(bytes, at);
  }
  return bytes;
}

function orderOf(classifier: Classifier, layout: string, reading: Convention): number {
  const spelled = [layout.replace(/\ba\b/, "01").replace("b", "31"), layout.replace(/\ba\b/, "31").replace("b", "01")];
  const meanings = spelled.map((text) => classifier.read(text, reading));
  return meanings.findIndex(({ values, canonical }) => values.kinds === Kind.DATE && canonical === "2024-01-31") + 1;
}
