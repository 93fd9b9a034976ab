"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_event = require("./event.js");
const require_digest = require("./digest.js");
// src/output/notify/checks.ts
const isLoopback = (host) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
function demand(condition, message) {
	if (!condition) throw new require_core.UsageError(message);
}
function address(settings, key) {
	const text = String(settings[key]);
	demand(/^https?:\/\/\S+$/i.test(text.trim()) && URL.canParse(text), `${require_core.nameOf(key)} is not a web address. Give all of it, starting with https://.`);
	return new URL(text);
}
const webAddress = (key) => (settings) => void address(settings, key);
const secureAddress = (key) => (settings) => {
	const { protocol, hostname } = address(settings, key);
	demand(protocol === "https:" || isLoopback(hostname), `${require_core.nameOf(key)} would send a token unencrypted. Use an address that starts with https://.`);
};
function checkMail(settings) {
	const { smtpHost = "", smtpPort = 587, smtpUser, smtpPassword, smtpToken, mailTo, mailFrom = smtpUser } = settings;
	demand(/^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/i.test(smtpHost), "smtp-host is not a host name. Give the name alone, and the port as smtp-port.");
	demand(smtpPort >= 1 && smtpPort <= 65535, "smtp-port is not a port. Give a number from 1 to 65535.");
	demand(!smtpPassword || !smtpToken, "Mail has both smtp-password and smtp-token. Set one of them.");
	const [secret, secretName] = smtpToken ? [smtpToken, "smtp-token"] : [smtpPassword, "smtp-password"];
	demand(!smtpUser === !secret, `Mail is half configured. Set both smtp-user and ${secretName}, or neither.`);
	demand(!secret || settings.smtpSecurity !== "none" || isLoopback(smtpHost), `smtp-security: none would send ${secretName} unencrypted. Use starttls or tls.`);
	const isAddress = (text = "") => /[^\s@]@[^\s@]/.test(text) && !/[\r\n]/.test(text);
	demand(isAddress(mailFrom), "Mail has no sender's address. Set mail-from (or DRIFTGATE_MAIL_FROM) to one.");
	for (const to of mailTo) demand(isAddress(to), `mail-to has ${JSON.stringify(to)}. Give mail addresses only.`);
}
function checkGithubIssues(settings, env) {
	demand(settings.token, "github-issues has no token. Set token (or GITHUB_TOKEN) to one that may write issues.");
	demand(env.GITHUB_REPOSITORY, "github-issues has no repository. Set GITHUB_REPOSITORY to OWNER/NAME.");
}
function checkJira(settings) {
	secureAddress("jiraUrl")(settings);
	demand(/^[a-z]\w*$/i.test(settings.jiraProject ?? ""), "jira-project is not a project's key. Give the letters that its issues start with, such as DATA.");
}
function checkDataverse(settings) {
	secureAddress("dataverseUrl")(settings);
	demand(/^[a-z][a-z\d]*_\w+$/i.test(settings.dataverseTable ?? ""), "dataverse-table is not an entity set name. Give it with its publisher's prefix, such as cr123_drifts.");
}
// src/output/notify/channels.ts
const channels = [
	{
		name: "slack",
		label: "Slack webhook",
		kind: "alert",
		needs: ["slackWebhook"],
		address: "slackWebhook",
		check: webAddress("slackWebhook"),
		load: async () => ({ deliver: (await Promise.resolve().then(() => require("./slack.js"))).viaWebhook })
	},
	{
		name: "slack-bot",
		label: "Slack bot",
		kind: "alert",
		needs: ["slackToken", "slackChannel"],
		address: "slackChannel",
		isOff: ({ slackToken, slackWebhook }) => !slackToken && Boolean(slackWebhook),
		check: secureAddress("slackApiUrl"),
		load: async () => ({ deliver: (await Promise.resolve().then(() => require("./slack.js"))).viaBot })
	},
	{
		name: "teams",
		label: "Teams",
		kind: "alert",
		needs: ["teamsWebhook"],
		address: "teamsWebhook",
		check: webAddress("teamsWebhook"),
		load: () => Promise.resolve().then(() => require("./teams.js"))
	},
	{
		name: "webhook",
		label: "Webhook",
		kind: "alert",
		needs: ["webhookUrl"],
		address: "webhookUrl",
		extras: ["webhookSecret"],
		check: webAddress("webhookUrl"),
		load: () => Promise.resolve().then(() => require("./webhook.js"))
	},
	{
		name: "mail",
		label: "Mail",
		kind: "alert",
		needs: ["smtpHost", "mailTo"],
		address: "mailTo",
		extras: [
			"mailFrom",
			"smtpUser",
			"smtpPassword",
			"smtpToken"
		],
		check: checkMail,
		load: () => Promise.resolve().then(() => require("./mail.js"))
	},
	{
		name: "github-issues",
		label: "GitHub Issues",
		kind: "ticket",
		needs: ["githubIssues"],
		check: checkGithubIssues,
		load: () => Promise.resolve().then(() => require("./github-issues.js"))
	},
	{
		name: "jira",
		label: "Jira",
		kind: "ticket",
		needs: [
			"jiraUrl",
			"jiraProject",
			"jiraEmail",
			"jiraToken"
		],
		check: checkJira,
		load: () => Promise.resolve().then(() => require("./jira.js"))
	},
	{
		name: "azure-devops",
		label: "Azure DevOps",
		kind: "ticket",
		needs: ["azureDevopsUrl", "azureDevopsToken"],
		check: secureAddress("azureDevopsUrl"),
		load: () => Promise.resolve().then(() => require("./azure-devops.js"))
	},
	{
		name: "dataverse",
		label: "Dataverse",
		kind: "ticket",
		needs: [
			"dataverseUrl",
			"dataverseTable",
			"dataverseToken"
		],
		check: checkDataverse,
		load: () => Promise.resolve().then(() => require("./dataverse.js"))
	}
];
// src/output/notify/event.ts
const payloadOf = (env) => require_core.orElse(() => require_event.readPayload(env), {});
const isWithoutSecrets = (env) => env.GITHUB_ACTOR === "dependabot[bot]" || env.GITHUB_EVENT_NAME !== "pull_request_target" && require_event.forkOf(payloadOf(env)) !== void 0;
function sideRef(env) {
	const main = payloadOf(env).repository?.default_branch;
	return main === void 0 || env.GITHUB_REF === `refs/heads/${main}` ? void 0 : env.GITHUB_REF;
}
function runUrl(env) {
	const { GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT } = env;
	if (!GITHUB_REPOSITORY || !GITHUB_RUN_ID) return void 0;
	const attempt = Number(GITHUB_RUN_ATTEMPT) > 1 ? `/attempts/${GITHUB_RUN_ATTEMPT}` : "";
	return `${require_core.githubServer(env)}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}${attempt}`;
}
// src/output/notify/routes.ts
const EVERYONE = "*";
const ADDRESSES = channels.flatMap(({ address }) => address ? [require_core.nameOf(address)] : []);
const ROUTE = new RegExp(`^(.+?)\\s*:\\s*(${ADDRESSES.join("|")})\\s*=\\s*(.*)$`);
function parseRoutes({ routes = [] }) {
	return routes.map((line, index) => {
		const [, name, option, address = ""] = ROUTE.exec(line.trim()) ?? [];
		if (/^https?:/i.test(address)) require_core.keepSecret(address);
		if (name && option) return {
			name,
			option,
			address
		};
		throw new require_core.UsageError(`Route ${index + 1} is not of the form OWNER: OPTION=ADDRESS, where OPTION is one of ${ADDRESSES.join(", ")}.`);
	});
}
function routedChannels(settings) {
	const routes = parseRoutes(settings).filter(({ address }) => address !== "");
	const taken = new Map();
	return [...require_core.groupBy(routes, ({ option, address }) => `${option}=${address}`).values()].flatMap((alike) => {
		const [{ option, address } = {
			option: "",
			address: ""
		}] = alike;
		const names = alike.map(({ name }) => name);
		const [channel, key] = [option === "slack-channel" && !settings.slackToken && settings.slackWebhook ? "slack-webhook" : option, option].map((wanted) => channels.find((each) => require_core.nameOf(each.address ?? "") === wanted));
		if (!channel || !key?.address) return [];
		const own = { [key.address]: key.address === "mailTo" ? address.split(/\s*,\s*/) : address };
		const stem = `${channel.name}@${require_digest.digest(names).slice(0, 8)}`;
		taken.set(stem, (taken.get(stem) ?? 0) + 1);
		const route = {
			names,
			settings: {
				...settings,
				...option === "slack-webhook" && { slackChannel: void 0 },
				...own
			}
		};
		return [{
			...channel,
			name: `${stem}.${taken.get(stem)}`,
			label: `${channel.label} for ${names.join(", ")}`,
			route
		}];
	});
}
function routedTo({ route }, all, delivery) {
	const { report, held } = delivery;
	const routed = all.flatMap((each) => each.route?.names ?? []);
	if (routed.length === 0) return delivery;
	const settings = route?.settings ?? delivery.settings;
	if (route?.names.includes(EVERYONE)) return {
		...delivery,
		settings
	};
	const owners = new Map(report.datasets.map(({ name, owner }) => [name, owner]));
	const isFor = (names, dataset) => names.some((name) => name === dataset || name === owners.get(dataset));
	const hasFallback = routed.includes(EVERYONE) || all.some((each) => each.kind === "alert" && !each.route);
	const isHeard = ({ dataset }) => typeof dataset === "string" && isFor(routed, dataset) ? isFor(route?.names ?? [], dataset) : !route || !hasFallback;
	const part = require_core.reportOf({
		...report,
		rows: report.rows.filter(isHeard),
		errors: report.errors.filter(isHeard),
		datasets: report.datasets.filter(({ name }) => isHeard({ dataset: name })),
		intake: report.intake && {
			...report.intake,
			files: report.intake.files.filter(isHeard)
		}
	});
	return {
		...delivery,
		settings,
		report: {
			...part,
			timestamp: report.timestamp
		},
		held: held?.filter(isHeard)
	};
}
// src/output/notify/settings.ts
const isSet = (value) => Array.isArray(value) ? value.length > 0 : Boolean(value);
const given = (channel, settings) => [...channel.needs, ...channel.extras ?? []].filter((key) => isSet(settings[key]));
function wantedChannels(settings) {
	const routed = routedChannels(settings);
	const routedOptions = parseRoutes(settings).map(({ option }) => option);
	const servesRoutes = ({ address }) => address && !isSet(settings[address]) && routedOptions.includes(require_core.nameOf(address));
	const own = channels.filter((each) => given(each, settings).length > 0 && !each.isOff?.(settings) && !servesRoutes(each));
	return [...routed, ...own].filter(({ kind }) => kind !== "alert" || settings.notifyOn !== "never");
}
function checkChannel(channel, common, env) {
	const settings = channel.route?.settings ?? common;
	const missing = channel.needs.filter((key) => !isSet(settings[key]));
	if (missing.length > 0) {
		const present = channel.route ? "the route" : given(channel, settings).map(require_core.nameOf).join(", ");
		const wanted = missing.map((key) => `${require_core.nameOf(key)} (or ${require_core.notifyOptions[key]?.env})`);
		throw new require_core.UsageError(`${channel.label} is half configured. Set ${wanted.join(" and ")}, or remove ${present}.`);
	}
	channel.check?.(settings, env);
}
function checkChannels(settings, env) {
	const wanted = wantedChannels(settings);
	if (wanted.length === 0 || isWithoutSecrets(env)) return;
	for (const channel of wanted) checkChannel(channel, settings, env);
}
// src/output/deliver/alerts.ts
var alerts_exports = require_rolldown_runtime.__exportAll({
	checkChannels: () => checkChannels,
	deliver: () => deliver
});
const hasChannels = (options) => wantedChannels(options).length > 0;
async function deliver(report, options, context, { held, ...how } = {}) {
	const channels = wantedChannels(options);
	if (channels.length === 0 || report.intake?.dry_run) return { failed: [] };
	const { dispatch } = await Promise.resolve().then(() => require("./dispatch.js"));
	return { failed: await dispatch(channels, {
		report,
		held,
		settings: options,
		...context
	}, how) };
}
Object.defineProperty(exports, "alerts_exports", {
	enumerable: true,
	get: function() {
		return alerts_exports;
	}
});
exports.checkChannel = checkChannel;
exports.deliver = deliver;
exports.hasChannels = hasChannels;
exports.isWithoutSecrets = isWithoutSecrets;
exports.parseRoutes = parseRoutes;
exports.routedTo = routedTo;
exports.runUrl = runUrl;
exports.sideRef = sideRef;
