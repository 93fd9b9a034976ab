import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { BROKEN, check, drifting, INTAKE, MARKUP, numbered, orders, RUN, RUN_URL } from "../notify/projects.js";
import { freePort, serverFolder, startProgram } from "../support/servers.js";

const [USER, PASSWORD] = ["gate@example.com", "smtppasswordsecret"];
const CERTIFICATE = ["--smtp-tls-cert", "cert.pem", "--smtp-tls-key", "key.pem"];
const STARTTLS = [...CERTIFICATE, "--smtp-require-starttls", "--smtp-auth-file", "users"];
const TLS = [...CERTIFICATE, "--smtp-require-tls", "--smtp-auth-file", "users"];
const CLEAR = ["--smtp-auth-file", "users", "--smtp-auth-allow-insecure"];

async function mailpit(flags = STARTTLS) {
  const dir = serverFolder();
  const subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 1 ${subject}`;
  execFileSync("openssl", request.split(" "), { cwd: dir, stdio: "ignore" });
  writeFileSync(join(dir, "users"), `${USER}:${PASSWORD}\n`);
  const [web, port] = [`127.0.0.1:${await freePort()}`, await freePort()];
  const api = (path, init) => fetch(`http://${web}/api/v1/${path}`, init);
  const json = async (path) => (await api(path)).json();
  const args = ["--listen", web, "--smtp", `127.0.0.1:${port}`, "--disable-version-check", "--smtp-disable-rdns"];
  const isReady = async () => (await api("messages")).ok;
  onTestFinished(await startProgram("mailpit", [...args, "--enable-chaos", ...flags], { dir, isReady }));
  return {
    port,
    env: {
      NODE_EXTRA_CA_CERTS: join(dir, "cert.pem"),
      DRIFTGATE_SMTP_HOST: "127.0.0.1",
      DRIFTGATE_SMTP_PORT: String(port),
      DRIFTGATE_SMTP_USER: USER,
      DRIFTGATE_SMTP_PASSWORD: PASSWORD,
      DRIFTGATE_MAIL_TO: "data@example.com",
    },
    mails: async () => Promise.all((await json("messages")).messages.map(({ ID }) => json(`message/${ID}`))),
    attachment: async ({ ID, Attachments }) => (await api(`message/${ID}/part/${Attachments[0].PartID}`)).text(),
    chaos: (triggers) => api("chaos", { method: "PUT", body: JSON.stringify(triggers) }),
  };
}

const withRule = (rows, more?) =>
  orders(`id,total,fax\n${rows.join("\n")}\n`, {
    rules: [{ name: "no refunds", sql: "select * from data where total < 0" }],
    ...more,
  });

test.each([
  ["STARTTLS", STARTTLS, []],
  ["TLS", TLS, ["--smtp-security", "tls"]],
])("mail arrives over %s with a password", async (_, flags, args) => {
  const server = await mailpit(flags);
  expect((await check(orders(BROKEN), server, args)).code).toBe(1);
  const [mail, ...others] = await server.mails();
  expect(others).toEqual([]);
  expect(mail).toMatchObject({
    Subject: "driftgate: breaking drift in orders",
    From: { Address: USER },
    Username: USER,
    HTML: "",
  });
  for (const part of ["fax", "data/orders.csv:3", "waiver", RUN_URL]) expect(mail.Text).toContain(part);
  expect(mail.Text).not.toContain("privatevalue");
});

test("the action mails the flagged rows to several people", async () => {
  const server = await mailpit();
  const inputs = { "mail-to": "a@example.com, b@example.com", "mail-from": "Data gate <ci@example.com>" };
  await withRule(["1,9.5,kept", "2,-3.5,flagged"]).action({ ...inputs, sample: true }, { ...RUN, ...server.env });
  const [mail] = await server.mails();
  expect(mail.To.map(({ Address }) => Address)).toEqual(["a@example.com", "b@example.com"]);
  expect(mail.From).toEqual({ Name: "Data gate", Address: "ci@example.com" });
  expect(mail.Text).toContain("no refunds");
  const rows = await server.attachment(mail);
  expect(rows).toContain("-3.5,flagged");
  expect(rows).not.toContain("kept");
});

test("mail holds no rows unless they are asked for", async () => {
  const server = await mailpit();
  await check(withRule(["1,9.5,kept", "2,-3.5,flagged"]), server);
  expect(await server.mails()).toMatchObject([{ Attachments: [], Text: expect.not.stringContaining("-3.5") }]);
});

test("intake mails the flagged rows of a file that it blocked", async () => {
  const server = await mailpit();
  const repo = withRule(["1,9.5,kept"], { files: ["data/**", "landing/**"] });
  repo.write({ "landing/a.csv": "id,total,fax\n1,9.5,kept\n2,-3.5,flagged\n" });
  await repo.cli([...INTAKE, "--mail-attachment-limit", "1"], server.env);
  const [mail] = await server.mails();
  expect(mail.Subject).toBe("driftgate: blocked 1 file in orders");
  expect(await server.attachment(mail)).toContain("-3.5,flagged");
});

test("flagged rows over the limit are cut at a whole row, or left out", async () => {
  const server = await mailpit();
  const repo = withRule(numbered(3000, "").map((id) => `${id},-1,"${"line\n".repeat(100)}end"`));
  for (const limit of ["0", "1"]) await check(repo, server, ["--mail-attachment-limit", limit]);
  const [cut, bare] = await server.mails();
  const rows = await server.attachment(cut);
  expect(rows.length).toBeGreaterThan(990_000);
  expect(rows.length).toBeLessThanOrEqual(1_000_000);
  expect(rows).toMatch(/end"[^"\n]*\n$/);
  expect(cut.Text).toContain("holds only the first of its flagged rows");
  expect(bare).toMatchObject({ Attachments: [], Text: expect.stringContaining("Not attached: 1 file") });
});

test("names add no header, and thousands of findings are counted", async () => {
  const server = await mailpit();
  const name = "x\r\nBcc: other@example.com =?utf-8?q?y?=";
  await check(drifting([name], [...MARKUP, ...numbered(4994, "z")]), server);
  const [mail] = await server.mails();
  expect(mail).toMatchObject({
    Bcc: [],
    HTML: "",
    Subject: expect.stringContaining("Bcc: other@example.com = ?utf-8?q?y?="),
  });
  expect(mail.Text).toContain("Left out: 4,800 findings.");
});

test("a relay without a password needs no encryption", async () => {
  const server = await mailpit([]);
  const env = { DRIFTGATE_SMTP_USER: "", DRIFTGATE_SMTP_PASSWORD: "", DRIFTGATE_MAIL_FROM: USER };
  await check(orders(BROKEN), server, [], env);
  expect(await server.mails()).toHaveLength(1);
});

test.each([
  ["a wrong password", STARTTLS, { DRIFTGATE_SMTP_PASSWORD: "wrongsecret" }, /535.*Check smtp-user and smtp-password/],
  ["an unknown authority", STARTTLS, { NODE_EXTRA_CA_CERTS: "" }, /certificate.*NODE_EXTRA_CA_CERTS/],
  ["a server that would take the password in clear", CLEAR, {}, /STARTTLS.*smtp-security/],
  ["TLS to a STARTTLS port", STARTTLS, { DRIFTGATE_SMTP_SECURITY: "tls" }, /smtp-port and smtp-security/],
])("%s is reported, and the verdict stands", async (_, flags, env, message) => {
  const server = await mailpit(flags);
  const { code, stderr } = await check(orders(BROKEN), server, [], env);
  expect([code, await server.mails()]).toEqual([1, []]);
  expect(stderr).toMatch(/Mail: delivery failed/);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain("secret");
});

test("one refused address is reported, and the others get their mail", async () => {
  const server = await mailpit([...STARTTLS, "--smtp-allowed-recipients", "^data@"]);
  const { stderr } = await check(orders(BROKEN), server, [], {
    DRIFTGATE_MAIL_TO: "data@example.com,left@example.com",
  });
  expect(stderr).toContain("the server refused left@example.com");
  expect(await server.mails()).toHaveLength(1);
});

test.each([
  { reply: 451, faults: 2, tries: 3, mails: 1 },
  { reply: 451, faults: 9, tries: 5, mails: 0 },
  { reply: 550, faults: 1, tries: 1, mails: 0 },
])("an injected $reply on $faults connections takes $tries tries", async ({ reply, faults, tries, mails }) => {
  const server = await mailpit();
  let connections = 0;
  // Counts the tries, and sets the fault for each before passing it on.
  const relay = createServer(async (socket) => {
    await server.chaos({ Sender: { ErrorCode: reply, Probability: ++connections <= faults ? 100 : 0 } });
    pipeline(socket, connect(server.port, "127.0.0.1"), socket, () => {});
  });
  await new Promise((resolve) => relay.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void relay.close());
  const { code, stderr } = await check(orders(BROKEN), server, ["--smtp-port", String(relay.address().port)]);
  expect([code, connections, (await server.mails()).length]).toEqual([1, tries, mails]);
  expect(stderr.includes(`${reply}`)).toBe(mails === 0);
});
