/**
 * Results of the release that were wrong, and so differ today. `results` are the names that a failing test prints, and
 * `fields` the parts of each that may differ. An entry that excuses nothing fails. Users read CHANGELOG.md, so add
 * a line there too.
 */
export const CORRECTIONS: { results: string[]; fields: string[]; reason: string }[] = [];
