import type { Language } from "./language.js";

/** One line for each language. A file that an earlier one understood is still shown to the later ones. */
export const LANGUAGES: Language[] = [
  { name: "SQL", files: /\.sql$/i, load: () => import("./sql/index.js") },
  { name: "dbt", files: /\.(sql|ya?ml)$/, load: () => import("./dbt/index.js") },
  { name: "Python", files: /\.(pyw?|ipynb)$/i, load: () => import("./python/index.js") },
  { name: "R", files: /\.(r|rmd|rmarkdown|qmd|ipynb)$/i, load: () => import("./r/index.js") },
  {
    name: "JavaScript",
    files: /\.([cm]?[jt]sx?|vue|svelte|astro|html?|vl\.json)$|[jt]sconfig[\w.]*\.json$/i,
    load: () => import("./javascript/index.js"),
  },
  {
    name: "template",
    files: /\.(html?|liquid|njk)$/i,
    settings: /(^|\/)(_config\.ya?ml|hugo\.\w+|\.?eleventy[\w.]*js)$/,
    load: () => import("./templates/index.js"),
  },
];
