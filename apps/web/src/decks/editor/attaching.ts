import { ok, type Result, refuse } from "@pelman/core";
import {
  checkFace,
  DECK_LIMITS,
  type DeckFace,
  type DeckProblem,
  kindOf,
  mediaOf,
} from "@pelman/deck";
import { readFile } from "../../ui/files.ts";
import { fitPicture } from "../import/photos.ts";

/** The picture or the sound in a file, as part of a card. Its bytes say which it is. */
export async function partIn(file: File): Promise<Result<DeckFace, DeckProblem>> {
  const limit = DECK_LIMITS.importFileBytes;
  if (file.size > limit) return refuse("import-too-large", { limit }, "It is too large.");
  const bytes = await readFile(file, limit);
  const media = bytes.ok ? mediaOf(bytes.value) : undefined;
  if (!media) {
    const kind = file.type.startsWith("audio/") ? "sound" : "picture";
    return refuse("media-type", { kind }, "It is neither a picture nor a sound.");
  }
  if (kindOf(media) === "sound") return checkFace({ sound: media });
  const picture = await fitPicture(media);
  return picture.ok ? ok({ picture: picture.value }) : picture;
}

/** Whether a file is meant for a card, rather than to be read as more rows. */
export function isForCard({ type }: File): boolean {
  return /^(?:image|audio|video)\//.test(type);
}
