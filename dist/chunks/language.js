"use strict";
// src/impact/language.ts
const lineOf = ({ file, line }) => `${line}:${file}`;
exports.lineOf = lineOf;
