// Makes docs/comment.png: the comment that the built action posts on a pull request, styled as GitHub styles one.
// Needs chromium on PATH, and a font with emoji.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { marked } from "marked";
import { launchChromium } from "../test/support/chromium.mjs";
import { AFTER, BEFORE, exampleRepository, inProject } from "./picture-example.mjs";

const STYLE = `
body { margin: 0; padding: 12px; background: #fff; color: #1f2328; font: 14px/1.5 Inter, system-ui, sans-serif }
article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
header { padding: 8px 16px; border-bottom: 1px solid #d1d9e0; background: #f6f8fa; color: #59636e }
header b { color: #1f2328; font-weight: 600 }
header small { margin: 0 4px; padding: 1px 6px; border: 1px solid #d1d9e0; border-radius: 12px }
main { padding: 16px 16px 0 }
h2, h3 { margin: 24px 0 16px; font-weight: 600; line-height: 1.25 }
h2 { margin-top: 0; padding-bottom: .3em; border-bottom: 1px solid #d1d9e0 }
h3 { font-size: 1.25em }
strong, th { font-weight: 600 }
p, ul, pre, table, details { margin: 0 0 16px }
ul { padding-left: 2em }
ul ul { margin: 0 }
li + li { margin-top: .25em }
li > details { margin-top: 8px }
a { color: #0969da }
code { padding: .2em .4em; border-radius: 6px; background: #eff1f3; font: 85% "Liberation Mono", ui-monospace, monospace }
pre { padding: 16px; border-radius: 6px; background: #f6f8fa; overflow: hidden; line-height: 1.45 }
pre code { padding: 0; background: none }
table { margin-top: 8px; border-collapse: collapse }
th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }
tr:nth-child(even) { background: #f6f8fa }`;

const { folder, commit } = exampleRepository();
const [base, head] = [commit(BEFORE), commit(AFTER)];

// Of GitHub's API, a first comment needs only an empty list and a place to post.
let comment;
const api = createServer(async (request, response) => {
  if (request.method === "POST") comment = JSON.parse(await text(request)).body;
  response.writeHead(200, { "content-type": "application/json" }).end("[]");
}).listen(0, "127.0.0.1");
await once(api, "listening");

const repo = { full_name: "example/shop" };
const pull_request = { number: 1, base: { ref: "main", sha: base, repo }, head: { ref: "refresh", sha: head, repo } };
const event = join(folder, ".git/event.json");
writeFileSync(event, JSON.stringify({ pull_request }));
const env = {
  PATH: process.env.PATH,
  GITHUB_WORKSPACE: folder,
  GITHUB_EVENT_NAME: "pull_request",
  GITHUB_EVENT_PATH: event,
  GITHUB_REPOSITORY: repo.full_name,
  GITHUB_API_URL: `http://127.0.0.1:${api.address().port}`,
  RUNNER_TEMP: join(folder, ".git"),
  INPUT_TOKEN: "example-token",
};
const log = await new Promise((resolve) =>
  execFile(process.execPath, [inProject("dist/action.js")], { env }, (_, stdout) => resolve(stdout)),
);
api.close();
if (!comment?.includes("What changed in the rows")) throw new Error(`The action posted no such comment.\n${log}`);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 860, height: 2000 }, deviceScaleFactor: 2 });
await page.setContent(`<!doctype html><style>${STYLE}</style><article>
  <header><b>github-actions</b> <small>bot</small> commented</header><main>${marked.parse(comment)}</main></article>`);
await page.getByText("Old and new values").click();
// The picture ends with the changed rows.
await page.getByRole("heading", { name: "If the change is meant" }).evaluate((heading) => {
  while (heading.nextSibling) heading.nextSibling.remove();
  heading.remove();
});
await page.locator("body").screenshot({ path: inProject("docs/comment.png") });
await browser.close();
