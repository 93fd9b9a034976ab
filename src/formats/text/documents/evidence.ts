// Whether a document that nobody named is data. A wrong yes fails a pull request, so an unsure case only gets a notice.

import { MaybeDataError } from "../../../support/errors.js";
import { words } from "../../../support/text.js";
import type { Provenance } from "../../reader.js";
import { type Document, type DocumentTable, shareOf } from "./tables.js";
import { below, hasToolKeys, isInDataFolder, stemOf } from "./tools.js";

/** In a path: the file serves a program, its tests or its manual. */
const PROGRAM_WORDS = words(`
  config configs configuration conf cfg settings options preferences defaults vars env rules policy policies allowlist
  denylist whitelist blacklist ignore ci build deploy deployment infra ansible terraform docker pipeline dags test tests spec
  specs e2e testdata fixture fixtures mock mocks stubs example examples sample samples template schema nav navigation
  menu menus sidebar sidebars toc routes redirects keybindings keymap messages strings labels changelog coverage`);

/** As a table's name, or as a key of its records. */
const SETTING_TABLES = words(`
  steps jobs tasks stages pipelines rules plugins extensions dependencies devdependencies scripts commands hooks repos services
  containers volumes env environment variables vars parameters options settings config configurations targets routes
  redirects rewrites include exclude ignore files paths properties definitions resources outputs inputs matrix
  models sources seeds columns fields schema_fields tests macros nav contributes permissions words messages linters checks`);
const SETTING_KEYS = words(`
  run uses cmd command args script shell hosts become when register with_items loop include_tasks import_playbook
  defaultmessage translation msgid msgstr statemutability $ref expr pattern regex enabled default required message
  apt yum dnf pip copy template file lineinfile service systemd debug`);
/** `en`, `pt-BR`. */
const LANGUAGE = /^[a-z]{2}([-_][a-z]{2,4})?$/i;

/** How many rows are evidence: in a folder of data, elsewhere, and for YAML that is more than a list. */
const ENOUGH = {
  records: { amongData: 2, elsewhere: 8, nestedYaml: 20 },
  values: { amongData: 5, elsewhere: 20, nestedYaml: Number.POSITIVE_INFINITY },
};
/** So many like records in JSON are a table even among settings, as `config/currencies.json` is. */
const LOOKUP_TABLE = 50;
/** What is too much to pass over without a notice. A feed may be down to one wide record. */
const SIZABLE = { records: 5, cells: 15, values: 20 };
/** YAML with more keys than this beside its records is a job or a page that has a list among its settings. */
const YAML_ENVELOPE_KEYS = 3;
/** How much of a document its tables must take up. */
const MOSTLY = 0.6;

export const maybeData = (cause: string): MaybeDataError =>
  new MaybeDataError(`${cause} Name it in \`files\` to check it, or exclude it.`);

const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .split(/[^a-z\d]+/);

function isOfSettings({ path, commonKeys }: DocumentTable): boolean {
  const settingKeys = commonKeys.filter(
    (key) => SETTING_KEYS.has(key.toLowerCase()) || /^(ansible|community)\./.test(key),
  );
  return path.some((key) => SETTING_TABLES.has(key.toLowerCase())) || 3 * settingKeys.length > commonKeys.length;
}

/** Like records, a list of plain values, or values under codes. Values under words are translations or settings. */
function kindOf({ rows, commonKeys, isList, hasCodes }: DocumentTable): keyof typeof ENOUGH | undefined {
  if (rows !== "values") return commonKeys.length > 1 ? "records" : commonKeys.length === 1 ? "values" : undefined;
  return isList || hasCodes ? "values" : undefined;
}

/** The names in a path that say what the file is for. In a folder of data, a file's name is a subject: `menus.json`. */
function purposeOf(path: string, root: string): "settings" | "program" | undefined {
  const folders = below(root, path).split("/").slice(0, -1);
  if ([...folders, stemOf(path)].some((name) => /config|settings/i.test(name))) return "settings";
  const names = isInDataFolder(path) ? folders : [...folders, stemOf(path)];
  return names.flatMap(wordsOf).some((word) => PROGRAM_WORDS.has(word)) ? "program" : undefined;
}

export function classifyDocument(
  document: Document,
  isYaml: boolean,
  provenance: Provenance,
): "data" | "unsure" | "settings" {
  const { path = "", root = "", documents } = provenance;
  const isAskedFor = documents === "asked";
  const { tables, length, keys } = document;
  if (!documents || hasToolKeys(keys, isYaml)) return "settings";
  const purpose = purposeOf(path, root);
  if (purpose === "settings") {
    const long = tables.filter(
      (table) => kindOf(table) === "records" && table.size >= LOOKUP_TABLE && !isOfSettings(table),
    );
    return !isYaml && long.length > 0 && shareOf(long, length) >= MOSTLY ? "data" : "settings";
  }
  const isGeo = keys.includes("arcs") || tables.some(({ rows }) => rows.startsWith("feature"));
  if (isGeo) return purpose && !isAskedFor ? "unsure" : "data";

  const isAmongData = isInDataFolder(path);
  const mayBeTranslated = (table: DocumentTable) => !table.isList && !table.hasCodes && LANGUAGE.test(stemOf(path));
  const candidates = tables.filter((table) => !mayBeTranslated(table) && (isAmongData || !isOfSettings(table)));
  const alike = candidates.filter((table) => isAmongData || kindOf(table));
  const isMostly = (some: DocumentTable[]): boolean => shareOf(some, length) >= (isAmongData ? MOSTLY / 2 : MOSTLY);
  if (isAskedFor && isMostly(alike)) return "data";
  const isEnough = (table: DocumentTable): boolean => {
    const enough = ENOUGH[kindOf(table) ?? "values"];
    if (isAmongData) return table.size >= enough.amongData;
    if (!isYaml || (table.isList && table.name === undefined)) return table.size >= enough.elsewhere;
    return table.size >= enough.nestedYaml && (table.name === undefined || keys.length <= YAML_ENVELOPE_KEYS);
  };
  if (!purpose && isMostly(alike) && alike.some(isEnough)) return "data";
  if (!purpose && isAmongData) return "unsure";
  const isSizable = (table: DocumentTable): boolean =>
    kindOf(table) === "records"
      ? table.size >= SIZABLE.records || table.size * table.commonKeys.length >= SIZABLE.cells
      : table.size >= SIZABLE.values;
  return isMostly(candidates.filter((table) => (kindOf(table) || table.isList) && isSizable(table)))
    ? "unsure"
    : "settings";
}
