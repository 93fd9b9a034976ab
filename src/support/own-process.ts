/** True in the CLI and the action. A program that imports the library keeps its own V8 settings. */
export const ownProcess = { isOurs: false };
