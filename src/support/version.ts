// The bundler fills it in. Only tests run the source without it.
declare const BUNDLED_VERSION: string | undefined;

export const VERSION = typeof BUNDLED_VERSION === "string" ? BUNDLED_VERSION : "unreleased";
