import { expect, test } from "vitest";
import { stringify } from "yaml";
import { keyed, scansOf, times, towns } from "./reading.js";

const VERDICTS = { NotDataError: "silent", MaybeDataError: "notice", BadFileError: "error" };

function verdictOn(path, content, options = {}) {
  const text = /ml$/.test(path) && typeof content !== "string" ? stringify(content) : content;
  return scansOf(path, text, { mustBeData: false, ...options }).then(
    () => "data",
    (error) => VERDICTS[error.constructor.name],
  );
}

const conflicted = (text) => text.replace("\n", "\n<<<<<<< HEAD\n=======\nx\n>>>>>>> topic\n");
const steps = times(12, (n) => ({ name: `s${n}`, run: "x" }));
const sentences = keyed(
  40,
  (n) => `message.n${n}`,
  () => "Hello",
);

test.each([
  ["index.json", { count: 12, results: towns(12) }, "data"],
  ["members.yml", towns(12), "data"],
  ["_data/members.yml", towns(2), "data"],
  ["data/menus.json", { menus: towns(3) }, "data"],
  ["countries.json", keyed(30, (n) => `C${n}`, String), "data"],
  ["park.geojson", { features: [{ type: "Feature", geometry: null, properties: { a: 1 } }] }, "data"],
  ["index.json", { results: towns(6) }, "notice"],
  ["tests/users.json", { results: towns(12) }, "notice"],
  ["job.yml", { owner: "a", bucket: "b", retries: 1, inputs_seen: towns(30) }, "notice"],
  ["data/broken.yml", "- a: [", "notice"],
  ["data/broken.json", '{"rows": [1,]}', "notice"],
  ["chart/deployment.yaml", "{{- if .Values.on }}\na: [", "silent"],
  ["empty.yml", "", "silent"],
  ["pnpm-lock.yaml", { packages: towns(40) }, "silent"],
  ["packages.lock.json", { net: towns(40) }, "silent"],
  ["ci.yml", { on: "push", jobs: { a: { steps } } }, "silent"],
  ["site.yml", times(12, (n) => ({ hosts: `h${n}`, become: true, tasks: steps })), "silent"],
  ["roles/web/tasks/main.yml", towns(12), "silent"],
  ["data/sources.yml", { version: 2, sources: towns(40) }, "silent"],
  ["seeds/about.yml", { seeds: towns(40) }, "silent"],
  ["setup.yml", times(12, (n) => ({ name: `s${n}`, "ansible.builtin.apt": { name: "git" } })), "silent"],
  ["data/en.json", sentences, "notice"],
  ["analysis.json", { cells: towns(40), nbformat: 4 }, "silent"],
  ["en.json", sentences, "silent"],
  ["locales/en.json", towns(40), "silent"],
  [
    "order.json",
    {
      $schema: "x",
      properties: keyed(
        30,
        (n) => `p${n}x`,
        () => ({ type: "a", title: "b" }),
      ),
    },
    "silent",
  ],
  ["src/__snapshots__/api.json", towns(40), "silent"],
  ["app.config.json", { towns: towns(40) }, "silent"],
  ["members.yml", conflicted(stringify(towns(12))), "error"],
  ["index.json", conflicted(JSON.stringify({ results: towns(12) }, null, 1)), "error"],
  ["deploy.yml", conflicted("a: 1\nb: 2\n"), "silent"],
  ["deploy.json", conflicted('{\n"a": 1\n}'), "silent"],
])("%s (%#)", async (path, content, verdict) => {
  expect(await verdictOn(path, content)).toBe(verdict);
});

test("a name, an ending or a folder that someone gave counts as evidence", async () => {
  expect(await verdictOn("locales/en.json", sentences, { mustBeData: true })).toBe("data");
  expect(await verdictOn("index.json", { results: towns(2) }, { documents: "asked" })).toBe("data");
  expect(await verdictOn("pnpm-lock.yaml", { packages: towns(40) }, { documents: "asked" })).toBe("silent");
  expect(await verdictOn("tests/users.json", { results: towns(12) }, { root: "tests" })).toBe("data");
});
