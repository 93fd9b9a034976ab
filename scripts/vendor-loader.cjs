// Loads each chunk from chunks.pack when it is first required. As one script, all of them would be parsed at every start.
const { openSync, readSync } = require("node:fs");
const Module = require("node:module");
const { basename, dirname, join, resolve } = require("node:path");

const FOLDER = join(__dirname, "chunks");
const MOST_INDEX_BYTES = 65_536;
const pack = openSync(`${FOLDER}.pack`, "r");

function read(start, length) {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.toString("utf8", 0, readSync(pack, bytes, 0, length, start));
}

const [firstLine] = read(0, MOST_INDEX_BYTES).split("\n", 1);
const index = JSON.parse(firstLine);
const loaded = new Map();

function load(filename) {
  if (!loaded.has(filename)) {
    const [start, length] = index[basename(filename)];
    const chunk = Object.assign(new Module(filename), { filename, paths: module.paths });
    loaded.set(filename, chunk);
    serve(chunk);
    chunk._compile(read(Buffer.byteLength(firstLine) + 1 + start, length), filename);
  }
  return loaded.get(filename).exports;
}

/** Lets a module require chunks as if they were files. */
function serve(parent) {
  parent.require = (name) => {
    const path = name.startsWith(".") ? resolve(dirname(parent.filename), name) : name;
    return dirname(path) === FOLDER ? load(path) : require(path);
  };
}

module.exports = serve;
