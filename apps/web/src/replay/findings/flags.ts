import { t } from "@lingui/core/macro";

/** A message of the judge's, naming this page's controls where it names the command's flags. */
export function withoutFlags(message: string): string {
  return message
    .replaceAll("--input", `“${t`Typed input`}”`)
    .replaceAll("--symbols", `“${t`Symbol file`}”`)
    .replaceAll("--assignment pairs", `“${t`Any pairs game`}”`);
}
