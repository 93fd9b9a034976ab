const secrets = new Set<string>();

/** Hiding a shorter value would garble ordinary words, and so give the value away. */
const SHORTEST_SECRET = 6;

/** Registers a value that `redact` must remove. Errors and notes pass through `redact` on their way out. */
export function keepSecret(value: string | undefined): void {
  if (value === undefined || value.length < SHORTEST_SECRET) return;
  secrets.add(value).add(encodeURIComponent(value));
}

/** An `Authorization` header. The encoded form is as secret as the password, and a server may repeat it. */
export function basicLogin(user: string, password: string): string {
  const encoded = Buffer.from(`${user}:${password}`).toString("base64");
  keepSecret(password);
  keepSecret(encoded);
  return `Basic ${encoded}`;
}

export function withoutSecrets(text: string): string {
  let clean = text;
  for (const secret of secrets) clean = clean.replaceAll(secret, "***");
  return clean;
}

/** For a message: removes registered secrets, and the user, password and query of every web address. */
export const redact = (text: string): string =>
  withoutSecrets(text).replace(/\bhttps?:\/\/[^\s"'<>]+/gi, withoutCredentials);

/** A web address without its user, password and query, any of which may be a key. */
export function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/?#]*@/i, "$1").replace(/\?[^#]*/, "");
}
