// Emits the declarations that the library entry reaches, and no others.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";

const ALL = "build/types";

export function writeTypes(folder) {
  rmSync(ALL, { recursive: true, force: true });
  const flags = ["--declaration", "--emitDeclarationOnly", "--stripInternal", "--outDir", ALL];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
  const reached = new Set(["index.d.ts"]);
  for (const path of reached) {
    cpSync(`${ALL}/${path}`, `${folder}/${path}`);
    for (const [, target] of readFileSync(`${ALL}/${path}`, "utf8").matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g)) {
      reached.add(posix.join(posix.dirname(path), `${target}.d.ts`));
    }
  }
}
