export * from "./roster.ts";
export * from "./rubric.ts";
export * from "./seekable.ts";
export * from "./submission.ts";
export * from "./upload.ts";
export * from "./zip.ts";
