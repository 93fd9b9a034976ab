import type { Dataset } from "../contract.js";
/** Who answers for a dataset, and what they should read. Text from the contract: never an address to send to. */
export type Contacts = Pick<Dataset, "owner" | "runbook">;
export declare const contactsOf: ({ owner, runbook }?: Contacts) => Contacts;
