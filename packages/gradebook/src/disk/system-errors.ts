const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EDQUOT: "your share of the disk is full",
  EEXIST: "it already exists",
  EFBIG: "the file is as large as the system allows",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message = String(error) } = (error ?? {}) as Partial<Record<string, string>>;
  return SYSTEM_ERRORS[code] ?? message;
}
