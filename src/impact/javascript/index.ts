// JavaScript and TypeScript, with the scripts and templates of HTML, Vue, Svelte and Astro files.
import { escapeRegExp } from "../../support/glob.js";
import type { EmbeddedSql } from "../flow/embedded-sql.js";
import { follow } from "../flow/follow.js";
import type { Analysis, Codebase } from "../language.js";
import { JavaScript } from "./front-end.js";
import { Locator } from "./modules.js";
import { USES_STORE } from "./stores.js";

export async function analyse(codebase: Codebase): Promise<Analysis> {
  const { steps } = codebase.budget;
  const locator = new Locator(codebase);
  const aliases = locator.targetAliases();
  const run = (stores: string[], sql?: EmbeddedSql) => {
    // Code can get at a target without naming it: by an alias, or through a store.
    const hints = [
      ...aliases.map(({ name }) => `["']${escapeRegExp(name)}["']`),
      ...(stores.length > 0 ? [USES_STORE.source] : []),
    ];
    const hint = new RegExp(hints.join("|") || "(?!)");
    const widened: Codebase = {
      ...codebase,
      mayName: (code, from) => hint.test(code) || codebase.mayName(code, from),
      startingPoints: (files) => [
        ...stores,
        ...codebase.startingPoints(files).filter((file) => codebase.mayName(locator.withoutModules(file), file)),
        ...(hints.length > 0 ? files.filter((file) => hint.test(codebase.text(file) ?? "")) : []),
      ],
    };
    codebase.budget.steps = steps;
    const frontEnd = new JavaScript(widened, locator, sql);
    const analysis = follow(widened, frontEnd);
    frontEnd.finish();
    analysis.understood.push(...aliases.map(({ file }) => file));
    return { frontEnd, analysis };
  };
  const { frontEnd, analysis } = run([]);
  const { needsSql, stores } = frontEnd;
  if (!needsSql && stores.files.size === 0) return analysis;
  // The SQL parser is large, and cannot be loaded halfway. So the code is followed again if it turns out to run SQL.
  return run([...stores.files], needsSql ? new (await import("../flow/embedded-sql.js")).EmbeddedSql() : undefined)
    .analysis;
}
