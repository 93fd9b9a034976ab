// Measures the code that is written here against the library it stands in for: the table in docs/contributing/architecture.md.
// Each side is bundled, runs in a process of its own and must give the same answer. The figure is the median CPU time
// of the whole process, less that of an empty one. Usage: node bench/libraries.mjs [NAME…]
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import { build } from "rolldown";
import compileKernels from "../scripts/kernels.mjs";
import { inProject } from "./setup.mjs";

const RUNS = 5;
const FOLDER = inProject("build/libraries");
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const source = (path) => JSON.stringify(inProject(`src/${path}.ts`));
const fixture = (name) => inProject(`__fixtures__/declared/${name}`);

/** Our reader of a format, counting the columns of one file. */
const columnsOf = (format, path) => `
  import { read } from ${source(`formats/${format}/index`)};
  import { LocalSource } from ${source("storage/local-source")};
  export default async () => (await read(new LocalSource(${JSON.stringify(path)}), {}))[0].schema.columns.length;`;

/** Counts the bytes of 300 answers from a server in the same process. */
const served = (request) => `
  import { createServer } from "node:http";
  export default async () => {
    const server = createServer((_, response) => response.end("answer"));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const url = "http://127.0.0.1:" + server.address().port;
    let bytes = 0;
    for (let n = 0; n < 300; n++) bytes += ${request};
    server.close().closeAllConnections();
    return bytes;
  };`;

const record = (n) => ({ id: n, price: n * 0.25, name: `name ${n % 999}`, day: "2026-01-02", paid: n % 2 === 0 });

const CONTESTS = {
  patterns: {
    job: "4,000 of 20,000 files",
    library: "@actions/glob",
    files: () => Object.fromEntries(times(20_000, (n) => [`t/${n % 20}/${n % 500}/${n}.${n % 5 ? "txt" : "csv"}`, ""])),
    ours: `
      import { Glob } from ${source("support/glob")};
      import { localStore } from ${source("storage/local")};
      import { Folders, walk } from ${source("storage/walk")};
      export default async () => {
        let count = 0;
        const visitor = { depth: 9, skips: () => false, takes: async () => false, file: () => count++ };
        await walk(new Folders(localStore()), new Glob(process.cwd() + "/t/**/*.csv"), visitor);
        return count;
      };`,
    theirs: `
      import { create } from "@actions/glob";
      export default async () => (await (await create("t/**/*.csv")).glob()).length;`,
  },
  csv: {
    job: "300,000 rows",
    library: "csv-parse",
    files: () => ({
      "a.csv": `${Object.keys(record(0))}\n${times(300_000, (n) => `${Object.values(record(n))}\n`).join("")}`,
    }),
    ours: columnsOf("text/csv", "a.csv"),
    theirs: `
      import { createReadStream } from "node:fs";
      import { parse } from "csv-parse";
      export default () => new Promise((done) => {
        let width;
        createReadStream("a.csv").pipe(parse()).on("data", (row) => { width = row.length; }).on("end", () => done(width));
      });`,
  },
  json: {
    job: "300,000 records",
    library: "JSON.parse",
    files: () => ({ "a.jsonl": times(300_000, (n) => `${JSON.stringify(record(n))}\n`).join("") }),
    ours: columnsOf("text/json", "a.jsonl"),
    theirs: `
      import { readFileSync } from "node:fs";
      export default () => {
        const keys = new Set();
        for (const line of readFileSync("a.jsonl", "utf8").trim().split("\\n")) for (const key in JSON.parse(line)) keys.add(key);
        return keys.size;
      };`,
  },
  parquet: {
    job: "200 columns in 100 row groups",
    library: "hyparquet",
    files() {
      const columnData = times(200, (n) => ({ name: `c${n}`, type: "INT32", data: times(100, Number) }));
      return { "a.parquet": Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 1 })) };
    },
    ours: columnsOf("binary/parquet", "a.parquet"),
    theirs: `
      import { asyncBufferFromFile, parquetMetadataAsync } from "hyparquet";
      export default async () => (await parquetMetadataAsync(await asyncBufferFromFile("a.parquet"))).schema.length - 1;`,
  },
  arrow: {
    job: "one small file",
    library: "apache-arrow",
    ours: columnsOf("binary/arrow", fixture("orders.arrow")),
    theirs: `
      import { readFileSync } from "node:fs";
      import { RecordBatchReader } from "apache-arrow";
      export default () => RecordBatchReader.from(readFileSync(${JSON.stringify(fixture("orders.arrow"))})).open().schema.fields.length;`,
  },
  avro: {
    job: "one small file",
    library: "avsc",
    install: "avsc@5",
    ours: columnsOf("binary/avro", fixture("orders.avro")),
    theirs: `
      import { extractFileHeader, Type } from "avsc";
      export default () => Type.forSchema(extractFileHeader(${JSON.stringify(fixture("orders.avro"))}).meta["avro.schema"]).fields.length;`,
  },
  http: {
    job: "300 requests",
    library: "fetch",
    ours: `import { send } from ${source("storage/net/http")}; ${served("(await send({ url }, {})).body.length")}`,
    theirs: served("(await (await fetch(url)).arrayBuffer()).byteLength"),
  },
  bucket: {
    job: "making a client",
    library: "@aws-sdk/client-s3",
    install: "@aws-sdk/client-s3@3",
    ours: `
      import { connect } from ${source("storage/s3/index")};
      export default () => typeof connect({ AWS_REGION: "us-east-1" }).list;`,
    theirs: `
      import { S3Client } from "@aws-sdk/client-s3";
      export default () => typeof new S3Client({ region: "us-east-1" }).send;`,
  },
  signing: {
    job: "2,000 requests",
    library: "aws4fetch",
    ours: `
      import { sign } from ${source("storage/s3/sign")};
      export default () => {
        const keys = { id: "id", secret: "secret" };
        let signed = 0;
        for (let n = 0; n < 2000; n++) {
          const { authorization } = sign({ method: "GET", url: "http://127.0.0.1/bucket/" + n, headers: {} }, keys, "us-east-1");
          signed += /Signature=[0-9a-f]{64}/.test(authorization);
        }
        return signed;
      };`,
    theirs: `
      import { AwsV4Signer } from "aws4fetch";
      export default async () => {
        const options = { accessKeyId: "id", secretAccessKey: "secret", service: "s3", region: "us-east-1", cache: new Map() };
        let signed = 0;
        for (let n = 0; n < 2000; n++) {
          const { headers } = await new AwsV4Signer({ ...options, url: "http://127.0.0.1/bucket/" + n }).sign();
          signed += /Signature=[0-9a-f]{64}/.test(headers.get("authorization"));
        }
        return signed;
      };`,
  },
};

function write(path, content) {
  mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
  writeFileSync(join(FOLDER, path), content);
}

async function measure(name, code) {
  write(`${name}.mjs`, code);
  write(
    `${name}.main.mjs`,
    `import run from "./${name}.mjs";
     Promise.resolve(run()).then((answer) => console.log("\\n" + JSON.stringify({ answer, ...process.cpuUsage() })));`,
  );
  const output = { dir: join(FOLDER, name), format: "cjs", entryFileNames: "main.cjs", chunkFileNames: "[name].cjs" };
  await build({ input: join(FOLDER, `${name}.main.mjs`), platform: "node", logLevel: "silent", output });
  const runs = times(RUNS, () => {
    const printed = execFileSync(process.execPath, [`${name}/main.cjs`], { cwd: FOLDER, encoding: "utf8" });
    return JSON.parse(printed.trim().split("\n").at(-1));
  });
  const sorted = runs.map(({ user, system }) => (user + system) / 1000).sort((a, b) => a - b);
  return { answer: runs[0].answer, ms: sorted[RUNS >> 1] };
}

await compileKernels();
const empty = await measure("empty", "export default () => 0;");
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CONTESTS);
console.log(`CPU time in ms on Node.js ${process.version}, less ${Math.round(empty.ms)} ms for an empty process\n`);
console.log("| Name | Job | Ours | Library | Its time |\n| --- | --- | --- | --- | --- |");
for (const name of wanted) {
  const contest = CONTESTS[name];
  for (const [path, content] of Object.entries(contest.files?.() ?? {})) write(path, content);
  if (contest.install) {
    write("package.json", '{ "private": true }');
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--no-save", contest.install], { cwd: FOLDER });
  }
  const [ours, theirs] = [await measure("ours", contest.ours), await measure("theirs", contest.theirs)];
  if (!ours.answer || ours.answer !== theirs.answer)
    throw new Error(`${name}: ${ours.answer} against ${theirs.answer}`);
  const [ourMs, theirMs] = [ours, theirs].map(({ ms }) => Math.round(ms - empty.ms));
  console.log(`| ${name} | ${contest.job} | ${ourMs} | ${contest.library} | ${theirMs} |`);
}
rmSync(FOLDER, { recursive: true });
