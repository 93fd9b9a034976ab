import { expect, test } from "vitest";
import { project, ROOT, run } from "../support/project.js";

test("annotations are spelled as @actions/core spells them", async () => {
  const folder = project({ "a%0A,b.csv": 'id,"x%25:,\ny"\n1,2\n', "new%0A,.csv": "id\n1\n" });
  const ran = await folder.action({ baseline: "a%0A,b.csv", target: "new%0A,.csv" });
  const [annotation] = ran.annotations;
  const [, properties, message] = /^::error (.*?)::(.*)$/.exec(annotation);
  const { title, file, line } = Object.fromEntries(
    properties.split(",").map((each) => each.split(/=(.*)/).map(decodeURIComponent)),
  );
  expect(file).toBe("new%0A,.csv");
  expect(decodeURIComponent(message)).toContain("\nWhere: new%0A,.csv:1");
  const call = JSON.stringify([decodeURIComponent(message), { title, file, startLine: line }]);
  const script = `(await import("@actions/core")).error(...${call})`;
  const theirs = await run(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT });
  expect(theirs.stdout.trimEnd()).toBe(annotation);
});
