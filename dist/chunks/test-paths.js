"use strict";
// src/gate/discover/test-paths.ts
const BELOW_DATA = /(^|\/)(data|datasets?|splits?|input|raw|processed)\/(tests?|testing|specs?|fixtures)\//i;
const TEST_FOLDER = new RegExp(`(^|/)(${[
	"tests?|testing|specs?|e2e|cypress|fixtures?|goldens?",
	"__(tests?|specs?|fixtures?|mocks?|snapshots?)__",
	"test[-_]?(data|files|cases|fixtures|resources|suite|that|assets|inputs?)",
	"(integration|unit|e2e|functional|acceptance|android)[-_]?tests?(_\\w+)?",
	"[\\w.]+\\.tests?"
].join("|")})/`, "i");
const isInTestFolder = (path) => TEST_FOLDER.test(path.replace(BELOW_DATA, "$1"));
const EXAMPLE_FOLDER = /(^|\/)_?(examples?|demos?|tutorials?|vignettes|(example|sample|demo)[-_]?(data|files|inputs?))\//i;
const isInExampleFolder = (path) => EXAMPLE_FOLDER.test(path);
const TEST_FILE = /(^|\/)(tests?[-_.][^/]*|conftest\.py|[^/]*([-_.](tests?|spec|cy|stories)|Tests?|IT)\.\w+)$/;
const isTestCode = (path) => isInTestFolder(path) || TEST_FILE.test(path);
exports.isInExampleFolder = isInExampleFolder;
exports.isInTestFolder = isInTestFolder;
exports.isTestCode = isTestCode;
