"use strict";
// src/model/report/report.ts
const PROMOTED_OUTPUT_BYTES = 13e4;
exports.PROMOTED_OUTPUT_BYTES = PROMOTED_OUTPUT_BYTES;
