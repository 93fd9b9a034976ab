import { exitWith, failSafely } from "../commands/exit.js";
import { annotate } from "./log.js";
import { runAction } from "./run.js";

failSafely((reason) => annotate("error", reason));
exitWith(runAction(process.env, process.cwd()));
