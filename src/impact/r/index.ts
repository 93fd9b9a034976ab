import { follow } from "../flow/follow.js";
import { isNotebook, languageOf } from "../flow/notebook.js";
import type { Analysis, Codebase } from "../language.js";
import { callFunction, globalNamed, operateOn } from "./library.js";
import { R_FILES, workspaceOf } from "./modules.js";

export async function analyse(codebase: Codebase): Promise<Analysis> {
  const isR = (json: string) => languageOf(json) === "r" || json.includes('"%%R');
  const takes = (file: string): boolean => !isNotebook(file) || isR(codebase.text(file) ?? "");
  // Most notebooks are Python's, and need no parser of R.
  if (!codebase.files.some((file) => R_FILES.test(file) && codebase.isMentioning(file) && takes(file)))
    return { reads: [], uses: [], understood: [] };
  return follow(codebase, {
    files: R_FILES,
    takes,
    parse: await (await import("./parse.js")).parserOfR(),
    modules: workspaceOf(codebase),
    global: globalNamed,
    operate: operateOn,
    callLibrary: callFunction,
  });
}
