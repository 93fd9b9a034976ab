import * as z from "zod/mini";
import {
  CONSTRAINTS,
  type Contract,
  type ContractColumn,
  type Dataset,
  LEVELS,
  WAIVABLE,
  WIDENINGS,
} from "../model/contract.js";
import { HEADER_RANGE } from "../model/settings.js";

// The one definition of the contract's shape: it validates contracts and generates driftgate.schema.json.

const text = z.string().check(z.minLength(1));
const names = z.array(z.string());
const texts = z.array(text).check(z.minLength(1));
const whole = z.int().check(z.minimum(0));
const positive = z.int().check(z.minimum(1));
const bound = z.union([z.number(), text]);

/** Every start builds these schemas, and each costs time, so keys of one kind share one. */
const maybe = {
  string: z.optional(z.string()),
  text: z.optional(text),
  boolean: z.optional(z.boolean()),
  whole: z.optional(whole),
  positive: z.optional(positive),
  names: z.optional(names),
  texts: z.optional(texts),
  bound: z.optional(bound),
};

/** Spelling is checked after the shape, where a near miss can be suggested. */
export const typeName = z.string();

export const column: z.ZodMiniType<ContractColumn> = z.strictObject({
  name: z.string(),
  type: typeName,
  required: maybe.boolean,
  optional: maybe.boolean,
  zeroPadded: maybe.positive,
  crs: maybe.string,
  unique: maybe.boolean,
  values: z.optional(z.array(z.union([z.string(), z.number(), z.boolean()])).check(z.minLength(1))),
  min: maybe.bound,
  max: maybe.bound,
  pattern: maybe.text,
  references: maybe.text,
  description: maybe.string,
  get fields() {
    return z.optional(z.array(column));
  },
});

const waiverKeys = {
  column: maybe.string,
  change: z.enum(WAIVABLE),
  rule: maybe.text,
  constraint: z.optional(z.enum(CONSTRAINTS)),
  rows: maybe.texts,
  setting: maybe.text,
  aspect: maybe.text,
  expected: z.optional(typeName),
  actual: z.optional(typeName),
  files: maybe.texts,
  reason: z.string().check(z.regex(/\S/)),
  expires: z.optional(z.string().check(z.regex(/^\d{4}-\d{2}-\d{2}$/))),
};

const flag = z.optional(z.literal(true));

const layout = z.strictObject({
  format: z.optional(z.enum(["csv", "json", "yaml", "xlsx"])),
  delimiter: maybe.text,
  encoding: maybe.text,
  records: z.optional(z.enum(["lines", "array", "keyed"])),
  header: maybe.whole,
  headerRows: maybe.positive,
  comments: flag,
  byPosition: flag,
  units: flag,
  footer: flag,
  shortRows: flag,
  columns: z.optional(
    z.record(z.string(), z.strictObject({ name: maybe.texts, date: maybe.texts, number: maybe.texts })),
  ),
});

export const dataset = z.strictObject({
  description: maybe.string,
  owner: maybe.text,
  runbook: maybe.text,
  files: texts,
  version: maybe.positive,
  ignoreCase: maybe.boolean,
  delimiter: maybe.text,
  quote: maybe.string,
  encoding: maybe.text,
  header: z.optional(z.union([z.boolean(), whole, z.string().check(z.regex(HEADER_RANGE))])),
  dataLine: maybe.positive,
  footer: maybe.whole,
  nullValues: maybe.names,
  dateFormat: maybe.text,
  decimal: z.optional(z.enum([".", ","])),
  headerOnly: maybe.boolean,
  table: z.optional(z.enum(["delta", "iceberg"])),
  partitions: z.optional(z.array(z.strictObject({ name: text, type: typeName }))),
  layout: z.optional(layout),
  columns: z.array(column),
  key: z.optional(names.check(z.minLength(1))),
  minRows: maybe.positive,
  maxAge: maybe.text,
  maxAgeColumn: maybe.text,
  earlier: z.optional(
    z.array(
      z.strictObject({
        before: maybe.text,
        files: maybe.texts,
        without: maybe.names,
        with: maybe.names,
        types: z.optional(z.record(z.string(), typeName)),
      }),
    ),
  ),
  faults: z.optional(z.array(z.strictObject({ file: text, kind: text, count: positive }))),
  policy: z.optional(
    z.strictObject({
      newColumns: z.optional(z.enum(["allow", "fail"])),
      widening: z.optional(z.enum(WIDENINGS)),
      consumers: z.optional(z.enum(["here", "anywhere"])),
      severity: z.optional(z.record(text, z.enum(LEVELS))),
    }),
  ),
  rules: z.optional(
    z.array(z.strictObject({ name: text, sql: text, severity: z.optional(z.enum(["breaking", "warning", "notice"])) })),
  ),
  waivers: z.optional(z.array(z.strictObject(waiverKeys))),
}) satisfies z.ZodMiniType<Dataset>;

export const topLevelWaiver = z.strictObject({ dataset: text, ...waiverKeys });

export const contract = z.strictObject({
  $schema: maybe.string,
  version: z.literal(1),
  ignore: z.optional(z.array(z.string().check(z.regex(/^[^!]/)))),
  datasets: z.record(text, dataset),
  waivers: z.optional(z.array(topLevelWaiver)),
}) satisfies z.ZodMiniType<Contract>;
