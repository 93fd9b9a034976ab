import { GateError, StorageError } from "../../support/errors.js";
import { count, shorten } from "../../support/text.js";
import { advance, blobAt, blobId, commitFile, messageAt, type NewFile, tipOf } from "./branches.js";
import { type GitHub, GitHubError, hasStatus, isRefusal } from "./client.js";

export interface Publication {
  mode: "commit" | "pull-request";
  branch: string;
  contract: NewFile;
  /** The blob id of the contract that the changes were made to; nothing for a first contract. */
  editedFrom: string | undefined;
  changes: string[];
}

export interface Outcome {
  level: "note" | "warning";
  text: string;
}

const TITLE = "Update the data contract";
/** By this line a commit is known to be ours, and so fit to be replaced. */
const SIGNATURE = "Written by driftgate.";
const TRIES = 5;
const MOST_CHANGES_LISTED = 100;

const note = (text: string): Outcome => ({ level: "note", text });
const warning = (text: string): Outcome => ({ level: "warning", text });

/** Works through the API, so it needs no git login and leaves the checkout alone. */
export async function publish(github: GitHub, publication: Publication): Promise<Outcome> {
  try {
    for (let tries = 0; tries < TRIES; tries++) {
      const outcome = await attempt(github, publication);
      if (outcome) return outcome;
    }
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new GateError(`The contract was changed but could not be published. ${explain(error, publication)}`);
  }
  throw new GateError(`The contract could not be published: other pushes came first ${TRIES} times. Run again.`);
}

/** Gives nothing if another push came first. */
async function attempt(github: GitHub, publication: Publication): Promise<Outcome | undefined> {
  const { mode, branch, contract, editedFrom } = publication;
  const tip = await tipOf(github, branch);
  if (!tip) throw new StorageError(`GitHub shows no branch ${branch}. Push it, and give the job \`contents: write\`.`);
  const current = await blobAt(github, tip, contract.path);
  if (current === blobId(contract.text)) return note(`${branch} already has this contract.`);
  if (current !== editedFrom) {
    return warning(
      `The contract was not published: ${contract.path} on ${branch} is no longer the one that this run started ` +
        "from. A run on the branch's newest commit will make the changes again.",
    );
  }
  if (mode === "pull-request") return propose(github, publication, tip);
  const commit = await commitFile(github, contract, { message: messageOf(publication), onto: tip });
  return (await advance(github, branch, tip, commit)) ? note(`Committed the contract to ${branch}.`) : undefined;
}

async function propose(github: GitHub, publication: Publication, onto: string): Promise<Outcome | undefined> {
  const { api, repo } = github;
  const { branch: base, contract } = publication;
  const head = proposalBranch(publication);
  const tip = await tipOf(github, head);
  const pulls = await api.paginate(api.rest.pulls.list, { ...repo, head: `${repo.owner}:${head}`, base, state: "all" });
  const open = pulls.find(({ state }) => state === "open");
  const body = bodyOf(publication);

  if (tip && (await blobAt(github, tip, contract.path)) === blobId(contract.text) && isPending(pulls, tip)) {
    if (open) return note(`${open.html_url} already proposes this contract.`);
    const declined = pulls.find((pull) => pull.head.sha === tip);
    if (declined)
      return note(`${declined.html_url} proposed this contract and was closed, so it is not proposed again.`);
  } else {
    if (open && tip && !(await messageAt(github, tip)).trimEnd().endsWith(SIGNATURE)) {
      return warning(`${open.html_url} was not refreshed, as someone has pushed to it. Merge or close it first.`);
    }
    const commit = await commitFile(github, contract, { message: messageOf(publication), onto, after: tip });
    if (!(await advance(github, head, tip, commit))) return undefined;
  }

  if (open) {
    await api.rest.pulls.update({ ...repo, pull_number: open.number, body });
    return note(`Refreshed ${open.html_url}.${aboutChecks(open)}`);
  }
  try {
    const { data } = await api.rest.pulls.create({ ...repo, head, base, title: TITLE, body });
    return note(`Opened ${data.html_url}.${aboutChecks(data)}`);
  } catch (error) {
    if (hasStatus(error, 422) && /already exists/.test(error.said)) return undefined;
    throw error;
  }
}

/** GitHub holds back the workflows of a pull request that a workflow's own token opened or pushed to. */
function aboutChecks({ user }: { user: { login: string } | null }): string {
  if (user?.login !== "github-actions[bot]") return "";
  return " Its checks wait until someone with write access approves them there. With an app's `token` they start at once.";
}

/** A branch that was merged and left behind proposes nothing, whatever it holds. */
function isPending(pulls: { head: { sha: string }; merged_at: string | null }[], tip: string): boolean {
  return !pulls.some((pull) => pull.head.sha === tip && pull.merged_at);
}

/** One for each branch and contract. The hash keeps apart those whose names differ only in what a ref cannot hold. */
function proposalBranch({ branch, contract }: Publication): string {
  const name = branch.replace(/[^\w-]+/g, "-").slice(0, 60);
  return `driftgate/${name}-${blobId(`${branch}:${contract.path}`).slice(0, 8)}`;
}

/** Column names are untrusted, and GitHub obeys `[skip ci]` and `fixes #1` in a commit: they go in the diff alone. */
function messageOf({ changes }: Publication): string {
  return `${TITLE}\n\nIt takes in ${count(changes.length, "change")} that the data already shows.\n\n${SIGNATURE}`;
}

/** An indented block is shown as it is, so no name can mention anyone or add markup. */
function bodyOf({ changes }: Publication): string {
  const listed = changes.slice(0, MOST_CHANGES_LISTED).map((change) => shorten(change.replace(/\s+/g, " "), 300));
  if (changes.length > listed.length) listed.push(`and ${count(changes.length - listed.length, "more change")}`);
  const block = listed.map((line) => `    ${line}`).join("\n");
  return `The data has moved on, and this brings the contract up to it. Nothing here is breaking.\n\n${block}\n\n${SIGNATURE}`;
}

function explain(error: StorageError, { mode, branch }: Publication): string {
  if (!(error instanceof GitHubError)) return error.message;
  if (/not permitted to create/i.test(error.said)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
  }
  if (/protected|rule violation|pull request\.|status check/i.test(error.said)) {
    return mode === "commit"
      ? `${branch} is protected (${error.said}). Use \`publish: pull-request\`, or a \`token\` that may bypass its rules.`
      : `A branch rule is in the way (${error.said}). Let the token push to branches named driftgate/*.`;
  }
  if (!isRefusal(error)) return error.message;
  const needed = mode === "commit" ? "`contents: write`" : "`contents: write` and `pull-requests: write`";
  return `Add ${needed} to the job's \`permissions\`.`;
}
