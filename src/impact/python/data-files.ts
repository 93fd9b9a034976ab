// Readers that give no data frame: JSON, YAML and NumPy's arrays. Also the paths of a package's own data.

import { posix } from "node:path";
import { argument, type Call, first, type Run } from "../flow/call.js";
import { documentAt } from "../flow/documents.js";
import { columnAt, columnNamed, lenient, stacked } from "../flow/frames.js";
import { headerLineOf, ReaderArguments } from "../flow/reader-arguments.js";
import { framesAt } from "../flow/reads.js";
import { joinedPath, rooted } from "../flow/strings.js";
import { callUnknown, writing } from "../flow/unknown-code.js";
import {
  across,
  constantOf,
  external,
  type Frame,
  leavesOf,
  many,
  numberOf,
  pathIn,
  stringOf,
  text,
  unknown,
  type Value,
} from "../flow/values.js";
import { type ReaderOptions, UNKNOWN } from "../language.js";
import type { Modules } from "./modules.js";
import { opened } from "./paths.js";

/** Parses an open file, its text, or one of its lines. */
const parsed: Run = (call) =>
  across(argument(call, 0, "fp", "stream", "s") ?? unknown, (source) => {
    const path = source.kind === "file" ? source.path : source.kind === "text" && source.isPath ? source : undefined;
    return path ? documentAt(path, { library: "json" }, call.trace) : unknown;
  });

/** `genfromtxt` makes identifiers of the names. */
const identifier = (column: string) =>
  column
    .trim()
    .replaceAll(" ", "_")
    .replace(/[~!@#$%^&*()\-=+\\|[\]{}';:/?.<>,"]/g, "");
const fieldNames = (columns: readonly string[]) => new Map(columns.map((column) => [column, identifier(column)]));

function array(call: Call): Value {
  const { trace } = call;
  const settings = new ReaderArguments(call);
  const hasNames = settings.flag(call.name.endsWith("recfromcsv"), "names") === true;
  const options: ReaderOptions = {
    delimiter: settings.text(call.name.endsWith("recfromcsv") ? "," : undefined, "delimiter"),
    headerLine: headerLineOf(hasNames || undefined, settings.number(0, "skiprows", "skip_header")),
    keepsBom: hasNames && !settings.get("encoding"),
    // `genfromtxt` makes NaN of anything.
    nullMarkers: call.name.endsWith("loadtxt") && !settings.get("dtype", "converters") ? ["NaN", "nan"] : undefined,
  };
  const shape = constantOf(call.named.get("unpack")) === true ? "row" : hasNames ? "table" : "iloc";
  const withChosen = (read: Frame): Frame => {
    const positions = leavesOf([call.named.get("usecols")]).map((each) => {
      if (each.kind === "text") return columnNamed(lenient(read), each, trace).origins;
      // A position that is not known is none of the frame's.
      return columnAt(read, numberOf(each) ?? Infinity, trace).origins;
    });
    return positions.length > 0 ? { ...read, shape, whole: [], positions } : { ...read, shape };
  };
  const path = pathIn(argument(call, 0, "fname") ?? unknown);
  const frames = framesAt(path, { library: "numpy", options, exact: false, spellings: fieldNames }, trace);
  return stacked(frames.map(withChosen));
}

/** The folder of a package that is named or imported. One that is not in the repository gives no path. */
function folderOf(anchor: Value | undefined, call: Call, modules: Modules): Value {
  const { file } = call.scope;
  const isOwn =
    !anchor ||
    stringOf(anchor) === "__main__" ||
    (anchor.kind === "external" && /^__(package|spec)__/.test(anchor.name));
  const found = anchor?.kind === "text" && !isOwn ? modules.find(anchor.value, file) : anchor;
  const path = isOwn ? file.replace(/\.py$/, "") : found?.kind === "module" ? found.path : undefined;
  // A folder with no Python in it is a package too.
  if (path === undefined)
    return anchor?.kind === "text" ? text(`${UNKNOWN}/${anchor.value.replaceAll(".", "/")}`) : unknown;
  return rooted(isOwn || modules.fileOf(path) === `${path}.py` ? posix.dirname(path) : path);
}

const RESOURCES =
  /^(?:importlib[._]resources|pkgutil|pkg_resources)\.(files|as_file|path|resource_filename|(?:open|read)_(?:text|binary)|get_data|resource_str(?:eam|ing))$/;

/** Nothing if the call is not about a package's data. */
export function packageData(call: Call, modules: Modules): Value | undefined {
  const name = RESOURCES.exec(call.name)?.[1];
  if (!name) return undefined;
  if (name === "as_file") return first(call);
  const path = joinedPath([folderOf(argument(call, 0, "package", "anchor"), call, modules), ...call.args.slice(1, 2)]);
  return /files|path|filename/.test(name) ? path : opened(path, undefined, call);
}

export const DATA_FILE_FUNCTIONS: Record<string, Run> = {
  [`json.load json.loads simplejson.load simplejson.loads ujson.load ujson.loads orjson.loads json5.load json5.loads
    yaml.safe_load yaml.load yaml.full_load yaml.unsafe_load ruamel.yaml.safe_load ruamel.yaml.YAML.load`]: parsed,
  "ruamel.yaml.YAML": ({ name }) => external(name),
  "jsonlines.open": (call) =>
    call.args[1] || call.named.has("mode")
      ? callUnknown(call)
      : many(documentAt(first(call), { library: "json" }, call.trace)),
  "numpy.loadtxt numpy.genfromtxt numpy.recfromcsv": array,
  "numpy.savetxt": (call) => writing(argument(call, 0, "fname"), call),
  "pyarrow.parquet.write_table pyarrow.csv.write_csv pyarrow.feather.write_feather": (call) =>
    writing(argument(call, 1, "file"), call),
};
