// Readers that give no data frame: JSON, YAML and NumPy's arrays. Also the paths of a package's own data.

import { posix } from "node:path";
import { allArguments, argument, type Call, type Run } from "../flow/call.js";
import { documentAt } from "../flow/documents.js";
import { columnAt, columnNamed, lenient, stacked } from "../flow/frames.js";
import { ReaderArguments } from "../flow/reader-arguments.js";
import { framesAt } from "../flow/reads.js";
import { joinedPath } from "../flow/strings.js";
import { ROOT } from "../flow/trace.js";
import { callUnknown } from "../flow/unknown-code.js";
import { across, constantOf, leavesOf, list, many, stringOf, text, unknown, type Value } from "../flow/values.js";
import { type ReaderOptions, UNKNOWN } from "../language.js";
import type { Modules } from "./modules.js";
import { first, opened } from "./paths.js";

/** Parses an open file, its text, or one of its lines. */
const parsed: Run = (call) =>
  across(argument(call, 0, "fp", "stream", "s") ?? unknown, (source) => {
    const path = source.kind === "file" ? source.path : source.kind === "text" && source.isPath ? source : undefined;
    return path ? documentAt(path, { library: "json" }, call.trace) : unknown;
  });

/** `genfromtxt` makes identifiers of the names. */
const fieldNames = (columns: readonly string[]): Map<string, string> =>
  new Map(
    columns.map((column) => [
      column,
      column
        .trim()
        .replaceAll(" ", "_")
        .replace(/[~!@#$%^&*()\-=+\\|[\]{}';:/?.<>,"]/g, ""),
    ]),
  );

function array(call: Call): Value {
  const { trace } = call;
  const settings = new ReaderArguments(call);
  const source = argument(call, 0, "fname");
  const hasNames = settings.flag(call.name.endsWith("recfromcsv"), "names") === true;
  const skipped = settings.number(0, "skiprows", "skip_header");
  const options: ReaderOptions = {
    delimiter: settings.text(call.name.endsWith("recfromcsv") ? "," : undefined, "delimiter"),
    headerLine: hasNames && !Number.isNaN(skipped) ? skipped + 1 : undefined,
    keepsBom: hasNames && !settings.get("encoding"),
    // `genfromtxt` makes NaN of anything.
    nullMarkers: call.name.endsWith("loadtxt") && !settings.get("dtype", "converters") ? ["NaN", "nan"] : undefined,
  };
  const path = source?.kind === "file" ? source.path : source;
  const frames = framesAt(path, { library: "numpy", options, exact: false, spellings: fieldNames }, trace).map(
    (read) => {
      const chosen = leavesOf([call.named.get("usecols")]).map((each) =>
        each.kind === "text"
          ? columnNamed(lenient(read), each, trace).origins
          : typeof constantOf(each) === "number"
            ? columnAt(read, Number(constantOf(each)), trace).origins
            : undefined,
      );
      if (chosen.includes(undefined)) trace.escape(read);
      const frame =
        chosen.length > 0 ? { ...read, whole: [], positions: chosen.map((origins) => origins ?? []) } : read;
      const shape = constantOf(call.named.get("unpack")) === true ? "row" : hasNames ? "table" : "iloc";
      return { ...frame, shape };
    },
  );
  return stacked(frames);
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
  const folder = isOwn || modules.fileOf(path) === `${path}.py` ? posix.dirname(path) : path;
  return text(folder === "." ? ROOT : `${ROOT}/${folder}`);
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

const written: Run = (call) => {
  call.trace.write(argument(call, 0, "fname", "file"));
  call.trace.escape(list(allArguments(call)));
  return unknown;
};

export const DATA_FILE_FUNCTIONS: [names: string, run: Run][] = [
  [
    `json.load json.loads simplejson.load simplejson.loads ujson.load ujson.loads orjson.loads json5.load json5.loads
    yaml.safe_load yaml.load yaml.full_load yaml.unsafe_load ruamel.yaml.safe_load ruamel.yaml.YAML.load`,
    parsed,
  ],
  ["ruamel.yaml.YAML", ({ name }) => ({ kind: "external", name })],
  [
    "jsonlines.open",
    (call) =>
      call.args[1] || call.named.has("mode")
        ? callUnknown(call)
        : many(documentAt(first(call), { library: "json" }, call.trace)),
  ],
  ["numpy.loadtxt numpy.genfromtxt numpy.recfromcsv", array],
  ["numpy.savetxt", written],
  [
    "pyarrow.parquet.write_table pyarrow.csv.write_csv pyarrow.feather.write_feather",
    (call) => {
      call.trace.escape(first(call));
      return written({ ...call, args: call.args.slice(1) });
    },
  ],
];
