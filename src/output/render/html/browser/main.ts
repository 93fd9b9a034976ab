// The page's script, which scripts/page.mjs bundles. It draws one page of the grid at a time, so any size is quick.
import type { PageDataset } from "../data.js";
import { isMarked } from "./cells.js";
import { make, part } from "./dom.js";
import { drawFiles, drawGrid } from "./grid.js";
import { pager } from "./pager.js";
import { drawTimeline } from "./timeline.js";

const datasets: PageDataset[] = JSON.parse(part("data").textContent ?? "");
const choice = part<HTMLSelectElement>("dataset");
const columnFilter = part<HTMLInputElement>("column-filter");
const fileFilter = part<HTMLInputElement>("file-filter");
const onlyDifferences = part<HTMLInputElement>("differences");
const columnPage = pager("column", 50, () => draw(false));
const variantPage = pager("variant", 20, () => draw(false));

function matcher({ value }: HTMLInputElement): (text: string) => boolean {
  const wanted = value.trim().toLowerCase();
  return (text) => text.toLowerCase().includes(wanted);
}

/** Paper has no Next button, so it gets every column. */
function draw(restart: boolean, isPrinting = false): void {
  const dataset = datasets[choice.selectedIndex];
  if (!dataset) return;
  const [isColumn, isFile] = [matcher(columnFilter), matcher(fileFilter)];
  const files = dataset.variants.map((own) => own.filter(isFile));
  let variants = files.flatMap((own, at) => (own.length > 0 ? [at] : []));
  let columns = dataset.columns.filter(({ name }) => variants.length > 0 && isColumn(name));
  if (onlyDifferences.checked) {
    columns = columns.filter((column) => variants.some((at) => isMarked(column, at)));
    variants = variants.filter((at) => at === dataset.reference || columns.some((column) => isMarked(column, at)));
  }
  const [page, shown] = [columnPage(columns, restart), variantPage(variants, restart)];
  const rows = isPrinting ? columns : page;
  part("nothing").hidden = rows.length > 0;
  part("matches").hidden = rows.length === 0;
  part("marks").textContent = dataset.marks;
  part("left-out").textContent = dataset.leftOut;
  drawTimeline(dataset, rows, isFile);
  drawGrid(dataset, rows, shown, files);
  drawFiles(shown, files);
}

/** The history entry keeps the choices over a reload, and needs no storage. */
function choose(): void {
  history.replaceState([choice.value, columnFilter.value, fileFilter.value, onlyDifferences.checked], "");
  draw(true);
}

for (const { name } of datasets) choice.append(Object.assign(make("option", "", name), { value: name }));
if (history.state) [choice.value, columnFilter.value, fileFilter.value, onlyDifferences.checked] = history.state;
choice.selectedIndex = Math.max(0, choice.selectedIndex);
part("filters").addEventListener("input", choose);
// A link within the page makes a new entry.
addEventListener("hashchange", choose);
part("clear").addEventListener("click", () => {
  columnFilter.value = "";
  fileFilter.value = "";
  onlyDifferences.checked = false;
  choose();
  columnFilter.focus();
});
addEventListener("beforeprint", () => draw(false, true));
addEventListener("afterprint", () => draw(false));
part("explorer").hidden = false;
draw(true);
