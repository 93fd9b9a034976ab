// The shapes of repository for which a first contract must be short, and pass.
import { describe, expect, test } from "vitest";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { project } from "../support/project.js";

const GAMES = csv("round,goals,minutes", "1,0,90");
const SEASONS = csv("year,points,cost", "2025,100,5.5");
const PLAYERS = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu".split(" ");
const patternsOf = (repo) =>
  Object.fromEntries(Object.entries(repo.terms().datasets).map(([name, { files }]) => [name, files]));
const each = (names, entries) => Object.fromEntries(names.flatMap(entries));

async function initialised(files) {
  const repo = gate(files);
  expect((await repo.init()).errors).toEqual([]);
  expect(await repo.check({ failOn: "any" })).toMatchObject({ code: 0 });
  return repo;
}

describe("like folders", () => {
  test("give one dataset for each table, which holds the next folder too", async () => {
    const repo = await initialised(
      each(PLAYERS, (name) => [
        [`data/players/${name}/gw.csv`, GAMES],
        [`data/players/${name}/seasons.csv`, SEASONS],
      ]),
    );
    expect(patternsOf(repo)).toEqual({ gw: ["data/players/**/gw.csv"], seasons: ["data/players/**/seasons.csv"] });
    const { found } = await repo.write({ "data/players/Mo/gw.csv": csv("round,goals", "1,0") }).check();
    expect(found).toEqual(["breaking DROPPED_COLUMN minutes"]);
  });

  test("may nest, and may lend their names to their files", async () => {
    const towns = [
      "fr/Nice",
      "fr/Metz",
      "fr/Lyon",
      "it/Bari",
      "it/Pisa",
      "it/Roma",
      "es/Vigo",
      "es/Leon",
      "es/Lugo",
      "lu/Esch",
    ];
    const repo = await initialised(each(towns, (town) => [[`rain/${town}/2026-${town.slice(3)}.csv`, GAMES]]));
    expect(patternsOf(repo)).toEqual({ rain: ["rain/**/*.csv"] });
  });

  test("are not folders whose files only share a name", async () => {
    const repo = await initialised({
      ...{ "a/data.csv": GAMES, "b/data.csv": SEASONS, "c/data.csv": csv("x,y", "1,2") },
      ...each(["Boolean", "Float64", "Utf8"], (type) => [
        [`teams/${type.slice(0, 3)}/f.parquet`, parquet({ id: type })],
      ]),
    });
    expect(Object.keys(patternsOf(repo))).toHaveLength(6);
  });

  test("leave out the odd one by name", async () => {
    const repo = await initialised({
      ...each(PLAYERS, (name) => [[`players/${name}/games.csv`, GAMES]]),
      "players/totals/games.csv": SEASONS,
    });
    expect(Object.values(patternsOf(repo))).toEqual([
      ["players/**/games.csv", "!players/totals/games.csv"],
      ["players/totals/games.csv"],
    ]);
  });

  test("take this season's columns, and exempt an older season by its folder", async () => {
    const seasons = {
      2023: GAMES,
      2024: csv("round,goals,cards", "1,0,2"),
      2025: csv("round,goals,cards", "1,0,2"),
      2026: GAMES,
    };
    const repo = await initialised(
      each(Object.entries(seasons), ([year, text]) =>
        PLAYERS.slice(year === "2026" ? 6 : 0).map((name) => [`${year}/${name}/games.csv`, text]),
      ),
    );
    expect(repo.terms().datasets.games.earlier).toEqual([
      { files: ["2024/**", "2025/**"], without: ["minutes"], with: ["cards"] },
    ]);
  });
});

test("update may exempt an old folder in a pull request", async () => {
  const season = (year, text) => each(PLAYERS, (name) => [[`${year}/${name}/games.csv`, text]]);
  const repo = gated(repository({ ...season(2023, GAMES), ...season(2024, GAMES), ...season(2025, GAMES) }));
  await repo.init();
  repo.commit();
  const edit = (files) =>
    repo.write({
      "driftgate.json": {
        version: 1,
        datasets: { games: { ...repo.terms().datasets.games, earlier: [{ files, without: ["goals"] }] } },
      },
    });
  expect((await edit(["2024/**"]).check({ base: "HEAD" })).found).toEqual([]);
  expect((await edit(["2025/**"]).check({ base: "HEAD" })).found).toEqual(["breaking CONTRACT_WEAKENED earlier"]);
});

describe("test fixtures", () => {
  const LIBRARY = {
    ...{ "examples/good.csv": GAMES, "examples/empty.csv": "", "examples/more/unused.csv": SEASONS },
    "tests/test_read.py": 'read("examples/good.csv")\nread(os.path.join("examples", "empty.csv"))\n',
    "tests/data/broken.parquet": "PAR1",
  };

  test("are left out and said to be, by init, update and check", async () => {
    const repo = project(
      {},
      repository({ ...LIBRARY, "data/games.csv": GAMES, "app.py": 'read("data/games.csv")' }).dir,
    );
    const { code, stderr } = await repo.cli(["init"]);
    expect([code, stderr]).toEqual([0, expect.stringContaining("Left out 4 test fixtures, in examples/")]);
    expect((await repo.json(["update"])).json.updates).toEqual([]);
    expect((await repo.json(["check"])).json).toMatchObject({ rows: [], datasets: [{ name: "games" }] });
    expect((await repo.json(["update", "examples/good.csv"])).json.updates).toHaveLength(1);
  });

  test("alone need no contract", async () => {
    const repo = project({}, repository(LIBRARY).dir);
    const { code, stderr } = await repo.cli(["init"]);
    expect([code, repo.has("driftgate.json"), stderr]).toEqual([
      0,
      false,
      expect.stringContaining("no contract was written"),
    ]);
  });

  test("are not files that a program reads too", async () => {
    const repo = await initialised({
      "data/games.csv": GAMES,
      "app.py": 'read("games.csv")',
      "test_app.py": 'read("games.csv")',
    });
    expect(Object.keys(patternsOf(repo))).toEqual(["games"]);
  });
});

test("each dbt seed is a dataset, even in a test project", async () => {
  const seeds = { union_1: GAMES, union_2: csv("minutes,round,goals", "90,1,0"), union_expected: GAMES };
  const repo = await initialised({
    "integration_tests/dbt_project.yml": "name: x\nseed-paths: [data]\n",
    ...each(Object.entries(seeds), ([name, text]) => [[`integration_tests/data/${name}.csv`, text]]),
  });
  expect(patternsOf(repo)).toEqual(
    each(Object.keys(seeds), (name) => [[name, [`integration_tests/data/${name}.csv`]]]),
  );
});

test("a dataset has its file's or its series' own name", async () => {
  const table = (n) => csv(`a${n},b${n}`, "1,2");
  const graph = {
    nodes: PLAYERS.map((id) => ({ id, group: 1 })),
    links: PLAYERS.map((source) => ({ source, value: 1 })),
  };
  const repo = await initialised({
    ...{
      "public/data/d3-survey-2015.csv": table(1),
      "public/data/sp500.csv": table(2),
      "public/data/sp500-2000.csv": table(3),
    },
    ...{
      "public/data/us.csv": table(4),
      "public/data/co2_2026-01.csv": table(5),
      "public/data/co2_2026-02.csv": table(5),
    },
    "public/data/miserables.json": graph,
  });
  expect(Object.keys(patternsOf(repo))).toEqual([
    ...["co2", "d3-survey", "miserables_links", "miserables_nodes", "sp500", "sp500-2000", "us"],
  ]);
});

test("a few files that only their names tie together stay apart", async () => {
  const repo = await initialised({ "data/by-age.csv": GAMES, "data/by-sex.csv": GAMES, "data/by-year.csv": SEASONS });
  expect(Object.keys(patternsOf(repo))).toEqual(["by-age", "by-sex", "by-year"]);
});

describe("JSON", () => {
  test("keys that only some records have are optional where more files will come", async () => {
    const repo = await initialised({
      "events/2026-01-01.jsonl": jsonl({ id: 1, coupon: "a" }, { id: 2 }),
      "events/2026-01-02.jsonl": jsonl({ id: 3 }, { id: 4, gift: true }),
    });
    expect(repo.terms().datasets.events).toMatchObject({
      columns: [{ name: "id" }, { name: "coupon", optional: true }, { name: "gift", optional: true }],
    });
    expect((await repo.write({ "events/2026-01-03.jsonl": jsonl({ id: 5 }) }).check()).found).toEqual([]);
    expect((await repo.write({ "events/2026-01-03.jsonl": jsonl({ gift: true }) }).check()).found).toEqual([
      "breaking DROPPED_COLUMN id",
    ]);
  });

  test("an object whose keys differ from file to file is a map", async () => {
    const tool = (name) => jsonl({ name, arguments: { [`${name}_x`]: { type: "a" }, [`${name}_y`]: 1 } });
    const repo = await initialised(each(PLAYERS, (name) => [[`tools/${name}.jsonl`, tool(name)]]));
    const { columns, earlier } = repo.terms().datasets.tools;
    expect([columns[1], earlier]).toEqual([{ name: "arguments", type: "Map" }, undefined]);
  });
});

test("ignored folders and files are left out, and a tracked file in one is not", async () => {
  const origin = repository({ "out/kept.csv": GAMES });
  origin.commit({ ".gitignore": "out\ncache/\n*.tmp.csv\n" });
  const repo = gated(origin).write({ "out/scratch.csv": SEASONS, "cache/a/b.csv": SEASONS, "a.tmp.csv": SEASONS });
  await repo.init();
  expect(Object.values(patternsOf(repo))).toEqual([["out/kept.csv"]]);
});
