"use strict";
// src/model/scan.ts
const profilesOf = (tables) => tables.flatMap(({ profile }) => profile ?? []);
exports.profilesOf = profilesOf;
