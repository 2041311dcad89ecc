export { usualCommands } from "./commands.ts";
export { entriesOf } from "./entries.ts";
export { formatAssignment } from "./format.ts";
export { ASSIGNMENT_BYTES, parseAssignment } from "./parse.ts";
