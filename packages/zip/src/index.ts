export { DAMAGED_ZIP, readZipDirectory, type ZipEntry } from "./directory.ts";
export * from "./entry.ts";
export * from "./seekable.ts";
