import type { ContractCoverage } from "../../gate/discover/coverage.js";
import type { DataFile } from "../../gate/discover/find.js";
import type { Shard } from "../../gate/discover/shard.js";
import type { ReportBuilder } from "../../gate/engine/report-builder.js";
import type { Waivers } from "../../gate/excuses/waivers.js";
import type { Contract } from "../../model/contract.js";
import type { TableScan } from "../../model/scan.js";
import type { Base } from "../../storage/base.js";

export interface ContractScope {
  shard?: Shard;
  base?: Base | undefined;
  /** The base's contract. */
  old?: Contract | undefined;
  /** The change deletes the contract, so the one given is the base's. */
  isDeleted?: boolean;
  /** Only these files, by location. */
  only?: ReadonlyMap<string, DataFile> | undefined;
  /** Its report may never be read, so `placeFindings` is left to the caller. */
  isUnread?: boolean;
  onTable?(dataset: string, table: TableScan): void;
}

export interface ContractCheck {
  builder: ReportBuilder;
  waivers: Waivers;
  coverage: ContractCoverage;
}
