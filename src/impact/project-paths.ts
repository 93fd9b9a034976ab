// What a repository's layout says about whom its data is for.

import { formatByName, isNeverData } from "../formats/names.js";
import { isExample, isInTestFolder } from "../gate/discover/test-paths.js";
import { obtain } from "../support/collections.js";
import { folderPrefix } from "../support/paths.js";

/** R keeps the sources of a package's data in `data-raw`. Not `archive` or `old`, where publishers keep past editions. */
const WORKING_FOLDER = /(^|\/)_?(data-raw|scratch|tmp|sandbox|wip|work[-_]in[-_]progress|backups?)\//i;
const BACKUP = /(\.old|[-_.](bak|backup|orig)| copy( \d+)?)(\.\w+)+$/i;

/** A backup, or a file in a folder that is by convention for the project's own work. */
export const isWorkingFile = (path: string): boolean => WORKING_FOLDER.test(path) || BACKUP.test(path);

const PACKAGE_FILE = /(^|\/)(package\.json|pom\.xml)$/;

/** These name files to ship them or to pass them on, so they need a path and no column. */
export const isPackageFile = (path: string): boolean => PACKAGE_FILE.test(path);

const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.py|requirements\.txt|DESCRIPTION|go\.mod|Cargo\.toml|Gemfile|pom\.xml|build\.gradle(\.kts)?|composer\.json|mix\.exs|Project\.toml|pubspec\.yaml|dbt_project\.yml|[^/]+\.(gemspec|sln))$/;
const PROGRAM =
  /\.(py|sql|r|jl|[cm]?[jt]sx?|vue|svelte|astro|rb|php|go|rs|java|kt|scala|cs|swift|dart|c|cc|cpp|exs?)$/i;

/** A repository that publishes data has a manifest and a few scripts too. */
const LEAST_PROGRAMS = 10;
const PROGRAMS_PER_DATA_FILE = 2;

const isOwnData = (file: string): boolean =>
  formatByName(file) !== undefined && !file.split("/").some(isNeverData) && !isInTestFolder(file) && !isExample(file);

function isMostlyCode(files: readonly string[]): boolean {
  const programs = files.filter((file) => PROGRAM.test(file)).length;
  return programs >= LEAST_PROGRAMS && programs >= PROGRAMS_PER_DATA_FILE * files.filter(isOwnData).length;
}

/** Gives the manifest of the application or library that holds all of some paths, if there is one. */
export function softwareIn(files: readonly string[]): (paths: string[]) => string | undefined {
  const manifests = new Map(files.filter((file) => MANIFEST.test(file)).map((file) => [folderPrefix(file), file]));
  const known = new Map<string, boolean>();
  const isSoftware = (folder: string) =>
    obtain(known, folder, () => isMostlyCode(files.filter((file) => file.startsWith(folder))));
  return (paths) =>
    [...manifests].find(([folder]) => paths.every((path) => path.startsWith(folder)) && isSoftware(folder))?.[1];
}
