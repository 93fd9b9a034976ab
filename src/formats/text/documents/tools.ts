// What marks a JSON or YAML file as a tool's own. Such files change shape all the time, and nobody loads them as data.

import { NotDataError } from "../../../support/errors.js";
import { baseName } from "../../../support/paths.js";
import { words } from "../../../support/text.js";

/** In any letter case, before the ending or before a dot: `docker-compose.prod.yml`. */
const TOOL_NAMES = words(`
  action amplify angular api-extractor app appsettings appveyor asconfig azure-pipelines babel bitbucket-pipelines bitrise
  bower buf buildspec cdk chart citation cloudbuild cmakepresets codecov codemeta compose coffeelint composer conandata conda crowdin
  cspell cypress dbt_project dependabot dependencies devcontainer docker-compose dvc environment firebase flake galaxy
  graph_summary importmap jest kustomization launch lefthook lerna manifest meltano mkdocs mypy nest-cli netlify nodemon nx openapi
  package package-lock packages params pipfile pnpm-lock pnpm-workspace profiles project pubspec pyrightconfig
  release-please-config renovate requirements run_results selectors semantic_manifest serverless skaffold snapcraft
  stack swagger taskfile toc tslint turbo typedoc vcpkg vercel wrangler _config _pkgdown _quarto _toc`);
/** A name for which data is just as likely, if it lies in a folder of data. */
const EVERYDAY_NAMES = words(
  "action app chart citation dependencies environment galaxy launch packages profiles project stack",
);

const TOOL_ENDING = new RegExp(
  "(^|[-_.])(lock|schema|snap|snapshot|golden|fixture|cassette|expected|approved|baseline|sarif|sbom|spdx|cdx|deps|assets|nls|i18n|" +
    "tmlanguage|tmtheme|theme|snippets|postman_collection|postman_environment|openapi|swagger|playbook|tfstate|tfvars)$",
);

const TOOL_FOLDERS = words(`
  __snapshots__ __mocks__ snapshots snapshot golden cassettes vcr_cassettes locale locales _locales i18n l10n lang langs
  translations schemas jsonschema syntaxes snippets themes dashboards workflows playbooks roles tasks handlers group_vars
  host_vars molecule charts helm k8s kubernetes kustomize manifests crds templates models macros target vendor`);
/** Inside a folder of data, these may be subjects: `data/charts`, `data/models`. */
const EVERYDAY_FOLDERS = words("snapshots snapshot themes roles tasks charts templates models lang langs target");

/** Sets of keys at the top. */
const TOOL_KEYS = [
  ...["apiVersion kind", "openapi", "swagger", "asyncapi", "nbformat", "lockfileVersion", "jobs on", "jobs version"],
  ...["AWSTemplateFormatVersion", "compilerOptions", "devDependencies", "bomFormat", "spdxVersion"],
  ...["$id", "$defs", "$schema properties", "$schema definitions", "$schema runs", "type properties required"],
  ...[
    "config-version",
    "version models",
    "version sources",
    "version seeds",
    "semantic_models",
    "unit_tests",
    "version services",
    "panels schemaVersion",
    "scopeName",
  ],
  ...["http_interactions", "interactions version", "abi bytecode", "metadata nodes sources", "model added_tokens"],
].map((keys) => keys.split(" "));

const DATA_FOLDER = /^_?(data|datasets?|db|database|seeds?|raw|exports?|geo|geojson)$|[-_]data$|^data[-_]/;

const foldersOf = (path: string): string[] => path.toLowerCase().split("/").slice(0, -1);

export const stemOf = (path: string): string => baseName(path).replace(/(\.[^.]+)?(\.(gz|zstd?|zip))?$/i, "");

export const isInDataFolder = (path: string): boolean => foldersOf(path).some((folder) => DATA_FOLDER.test(folder));

export const toolFile = (): NotDataError =>
  new NotDataError("It is a tool's file, not a table. Name it in `files` if it is data all the same.");

/** The folders of `root` do not count: someone chose to search there. */
export const below = (root: string, path: string): string =>
  root && path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path;

/** `isOfRecords` says that it opens as a list of records, which is evidence of the same weight as a folder of data. */
export function isToolFile(path: string, root = "", isOfRecords = false): boolean {
  const stem = stemOf(path).toLowerCase();
  const isAmongData = isOfRecords || isInDataFolder(path);
  const [name = ""] = stem.split(".");
  if ((TOOL_NAMES.has(name) && !(isAmongData && EVERYDAY_NAMES.has(name))) || TOOL_ENDING.test(stem)) return true;
  return foldersOf(below(root, path)).some(
    (folder) =>
      /\.(xcassets|snap)$|-snapshots$/.test(folder) ||
      (TOOL_FOLDERS.has(folder) && !(isAmongData && EVERYDAY_FOLDERS.has(folder))),
  );
}

/** dbt no longer asks for a `version` beside these. */
const DBT_KEYS = words("version models seeds sources snapshots exposures macros analyses");

export function hasToolKeys(keys: string[], isYaml: boolean): boolean {
  const isDbt = keys.length > 0 && keys.every((key) => DBT_KEYS.has(key));
  const isPuppet = keys.some((key) => key.includes("::"));
  return (isYaml && (isDbt || isPuppet)) || TOOL_KEYS.some((set) => set.every((key) => keys.includes(key)));
}
