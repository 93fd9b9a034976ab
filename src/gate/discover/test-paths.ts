// Which paths belong to a project's tests. Each is relative to the repository's root.

/** Straight below a data folder these are a split, a lab's results or a league's matches. */
const BELOW_DATA = /(^|\/)(data|datasets?|splits?|input|raw|processed)\/(tests?|testing|specs?|fixtures)\//i;

const TEST_FOLDERS = [
  "tests?|testing|specs?|e2e|cypress|fixtures?|goldens?",
  "__(tests?|specs?|fixtures?|mocks?|snapshots?)__",
  "test[-_]?(data|files|cases|fixtures|resources|suite|that|assets|inputs?)",
  "(integration|unit|e2e|functional|acceptance|android)[-_]?tests?(_\\w+)?",
  // .NET's `Shop.Tests`, but not `covid_tests`.
  "[\\w.]+\\.tests?",
];
const TEST_FOLDER = new RegExp(`(^|/)(${TEST_FOLDERS.join("|")})/`, "i");

export const isInTestFolder = (path: string): boolean => TEST_FOLDER.test(path.replace(BELOW_DATA, "$1"));

/** Not `samples`, which may be a lab's, nor `docs`, from which a site may serve data. */
const EXAMPLE_FOLDER =
  /(^|\/)_?(examples?|demos?|tutorials?|vignettes|(example|sample|demo)[-_]?(data|files|inputs?|csvs?|json))\//i;
/** Not `example_sentences.csv`, which may be a table of them. */
const EXAMPLE_FILE = /(^|[/.])example\.\w+$/i;

export const isExample = (path: string): boolean => EXAMPLE_FOLDER.test(path) || EXAMPLE_FILE.test(path);

const TEST_FILE = /(^|\/)(tests?[-_.][^/]*|conftest\.py|[^/]*([-_.](tests?|spec|cy|stories)|Tests?|IT)\.\w+)$/;

/** A file of code that is a test, by its folder or by its name. */
export const isTestCode = (path: string): boolean => isInTestFolder(path) || TEST_FILE.test(path);
