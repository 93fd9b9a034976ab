"use strict";
let node_crypto = require("node:crypto");
const require_core = require("./core.js");
const require_masking = require("./masking.js");
const require_digest = require("./digest.js");
const require_blocked = require("./blocked.js");
const require_alerts = require("./alerts.js");
// src/output/notify/dispatch.ts
async function dispatch(channels, given, how) {
	const { settings, env } = given;
	const everything = {
		...given,
		id: require_digest.digest(how.id ?? (0, node_crypto.randomUUID)())
	};
	const whole = settings.sample ? everything : {
		...everything,
		report: require_masking.withoutValues(given.report),
		held: given.held?.map(require_masking.heldWithoutValues)
	};
	keepSecrets(settings);
	for (const { name, option, address } of require_alerts.parseRoutes(settings)) if (address === "") given.log("warning", `The route of ${name} is left out, as its ${option} is empty. Check that the secret exists.`);
	const failed = [];
	for (const channel of channels.filter(({ name }) => !how.skip?.has(name))) {
		const part = channel.kind === "alert" ? require_alerts.routedTo(channel, channels, require_blocked.withoutStillHeld(whole)) : whole;
		if (channel.kind === "alert" && !require_blocked.isWorthAnAlert(part.report, settings.notifyOn)) continue;
		const delivery = channel.route ? {
			...part,
			id: require_digest.digest(part.id, channel.name)
		} : part;
		const log = (level, text) => given.log(level, require_core.redact(`${channel.label}: ${text}`));
		try {
			require_alerts.checkChannel(channel, settings, env);
			await (await channel.load()).deliver({
				...delivery,
				log
			});
			if (channel.kind === "alert") log("note", "alert sent.");
		} catch (error) {
			if (error instanceof require_core.UsageError && require_alerts.isWithoutSecrets(env)) log("warning", "left out, as GitHub gives no secrets to a fork or to Dependabot.");
			else {
				failed.push(channel.name);
				log("error", `delivery failed. ${require_core.messageOf(error)}`);
			}
			continue;
		}
		await how.onDelivered?.(channel.name).catch((error) => {
			log("error", `could not record the delivery, so it may be repeated. ${require_core.messageOf(error)}`);
		});
	}
	return failed;
}
function keepSecrets(settings) {
	require_core.keepSecret(settings.token);
	for (const [key, { secret }] of Object.entries(require_core.notifyOptions)) {
		const value = settings[key];
		if (secret && typeof value === "string") require_core.keepSecret(value);
	}
}
exports.dispatch = dispatch;
