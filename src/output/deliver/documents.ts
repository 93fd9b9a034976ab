import type { Options } from "../../commands/options/index.js";
import { fileError } from "../../model/report/file-error.js";
import type { Report } from "../../model/report/report.js";
import { type ExitCode, withError } from "../../model/report/verdict.js";
import { locate } from "../../storage/locations.js";
import type { Context } from "../../support/context.js";
import { writeAtomically } from "../../support/files.js";
import { jsonDocument } from "../../support/json.js";
import { repositoryPaths } from "./repository-paths.js";
import { viewOf } from "./view.js";

type Render = (report: Report, options: Options, context: Context) => Promise<string>;

/** SARIF and JUnit go to services whose readers may have no access to the data. */
const forOutsiders = async (report: Report, { sample }: Options): Promise<Report> =>
  sample ? report : (await import("../../model/report/masking.js")).withoutValues(report);

/** The renderings that are whole documents. Each loads on first use. */
export const DOCUMENTS = {
  json: async (report) => jsonDocument(report),
  async markdown(report, options, context) {
    const hasWaivers = report.baseline.base !== undefined && report.rows.some(({ waiver }) => waiver);
    const editor = hasWaivers
      ? await (await import("./contract-editor.js")).contractEditor(report, options, context)
      : undefined;
    return (await import("../render/markdown.js")).renderMarkdown(report, {
      ...(await viewOf(report, options, context)),
      editor,
    });
  },
  sarif: async (report, options, context) =>
    (await import("../render/sarif.js")).renderSarif(await forOutsiders(report, options), {
      toRepositoryPath: repositoryPaths(context),
    }),
  junit: async (report, options) =>
    (await import("../render/junit.js")).renderJunit(await forOutsiders(report, options), options),
  html: async (report, options, context) =>
    (await import("../render/html.js")).renderHtml(report, await viewOf(report, options, context)),
} satisfies Record<string, Render>;

/** Writes the files that the options ask for. One that cannot be written fails the run. */
export async function saveDocuments<Outcome extends { report: Report; exitCode: ExitCode }>(
  outcome: Outcome,
  options: Options,
  context: Context,
): Promise<Outcome> {
  let saved = outcome;
  const paths = { sarif: options.sarif, junit: options.junit, html: options.html, json: options.report };
  for (const [format, path] of Object.entries(paths)) {
    if (path === undefined) continue;
    const { report } = saved;
    try {
      writeAtomically(
        locate(context.cwd, path),
        await DOCUMENTS[format as keyof typeof paths](report, options, context),
      );
    } catch (error) {
      saved = {
        ...saved,
        report: withError(report, fileError(null, error)),
        exitCode: 2,
      };
    }
  }
  return saved;
}
