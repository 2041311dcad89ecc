import { plural, t } from "@lingui/core/macro";
import { DECK_LIMITS, type DeckProblem } from "@pelman/deck";
import { isolate } from "../language/direction.ts";
import { listed, quoted } from "../language/format.ts";
import { language } from "../language/i18n.ts";

type FactsOf<Code> = Extract<DeckProblem, { code: Code }>["facts"];

/** A size in bytes, as a limit is stated. */
function sizeOf(bytes: number): string {
  const mebibytes = (bytes / 2 ** 20).toLocaleString(language());
  return t({ message: `${mebibytes} MiB`, comment: "A file's size, in mebibytes" });
}

/** A deck's name, or what stands for it. */
export function titleOf({ name }: { readonly name: string }): string {
  return name.trim() || t`Untitled deck`;
}

/** `12 pairs`, `4 triples`. */
export function countOf(size: number, groupSize: number): string {
  if (groupSize <= 2) return plural(size, { one: "# pair", other: "# pairs" });
  if (groupSize === 3) return plural(size, { one: "# triple", other: "# triples" });
  return plural(size, { one: `# group of ${groupSize}`, other: `# groups of ${groupSize}` });
}

/** A problem with the file and the line that it is in. */
export function locateProblem(problem: DeckProblem): string {
  const { line } = problem;
  const file = problem.file && isolate(problem.file);
  const reason = describeProblem(problem);
  if (line === undefined) return file ? t`${file}: ${reason}` : reason;
  return file ? t`${file}, line ${line}: ${reason}` : t`Line ${line}: ${reason}`;
}

/** Why something is no deck, or what was left out of one, in the player's language. */
export function describeProblem(problem: DeckProblem): string {
  const { facts } = problem;
  const text = "text" in facts ? quoted(String(facts.text).trim()) : "";
  const name = "name" in facts ? quoted(String(facts.name)) : "";
  const limit = "limit" in facts ? Number(facts.limit) : 0;
  const size = sizeOf(limit);
  switch (problem.code) {
    case "face-empty":
      return t`A card is empty. Give it text, a picture or a sound.`;
    case "face-control":
      return t`${text} has a control character, which cannot be shown.`;
    case "face-too-long":
      return t`${text} is longer than the limit of ${plural(limit, { one: "# character", other: "# characters" })}.`;
    case "face-language": {
      const tag = quoted(problem.facts.language);
      return t`${tag} is not the code of a language.`;
    }
    case "media-type":
      return problem.facts.kind === "picture"
        ? t`This picture cannot be used. Save it as PNG, JPEG, GIF or WebP.`
        : t`This sound cannot be used. Save it as MP3, M4A, Ogg or WAV.`;
    case "media-too-large":
    case "import-too-large":
      return t`It is larger than the limit of ${size}.`;
    case "deck-empty":
      return t`The deck has no cards to deal.`;
    case "deck-too-many-groups":
      return t`The deck has more than the limit of ${plural(limit, { one: "# row", other: "# rows" })}. Split it.`;
    case "deck-too-large":
      return problem.facts.part === "text"
        ? t`The deck's text is past the limit of ${plural(limit, { one: "# character", other: "# characters" })}. Split it.`
        : t`The deck's pictures and sounds are past the limit of ${size}. Split it.`;
    case "group-too-large":
      return t`A row has more than the limit of ${plural(limit, { one: "# card", other: "# cards" })}.`;
    case "group-uneven": {
      const { size: cards, expected } = problem.facts;
      return t`This row has ${plural(cards, { one: "# card", other: "# cards" })}, and the others have ${expected}.`;
    }
    case "deck-too-small":
      return t`The deck has too few different cards for a board of that size.`;
    case "deck-mismatch":
      return t`This game was not dealt from ${name}.`;
    case "deck-foreign":
      return t`This is not a deck file.`;
    case "deck-version":
      return t`This deck comes from a later Pelman. Upgrade to open it.`;
    case "deck-damaged":
      return t`The deck file is damaged. Ask for it again.`;
    case "link-media":
      return t`Pictures and sounds do not fit in a link. Give the deck as a file.`;
    case "link-too-long":
      return t`This deck is too long for a link. Give it as a file.`;
    case "link-damaged":
      return t`The link is cut short or damaged. Ask for it again.`;
    case "import-too-many-files":
      return t`There are more than the limit of ${plural(limit, { one: "# file", other: "# files" })}.`;
    case "import-format":
      return describeFormat(problem.facts);
    case "import-encoding":
      return t`Its letters cannot be read. Save it as CSV UTF-8, or paste its cells.`;
    case "import-damaged":
      return t`It cannot be opened. It is damaged, or has a password.`;
    case "import-several": {
      const names = listed(problem.facts.names.slice(0, 5).map(quoted));
      return t`There are several lists or decks here: ${names}. Choose one at a time.`;
    }
    case "h5p-other": {
      const library = quoted(problem.facts.library);
      return t`This H5P holds ${library}, and only a Memory Game can be read.`;
    }
    case "row-incomplete":
      return t`${text} lacks a card, and is left out of the game.`;
    case "row-extra":
      return t`${text} has more parts than the other rows, and is left out.`;
    case "row-quote":
      return t`${text} opens a quotation mark and does not close it, and is left out.`;
    case "row-repeated":
      return t`${text} repeats an earlier row, and is left out.`;
    case "row-title":
      return t`${text} is taken as a title or a comment.`;
    case "media-missing":
      return t`The picture or sound ${name} was not given with the list.`;
    case "file-unused":
      return t`It is not used.`;
  }
}

/** What a deck may hold. */
export function describeLimits(): string {
  const rows = DECK_LIMITS.groups.toLocaleString(language());
  const { textLength: characters } = DECK_LIMITS;
  const [picture, sound] = [sizeOf(DECK_LIMITS.importFileBytes), sizeOf(DECK_LIMITS.soundBytes)];
  const total = sizeOf(DECK_LIMITS.mediaBytes);
  return t`A deck holds up to ${rows} rows, and ${total} of pictures and sounds. A card holds up to ${characters} characters, and a sound of ${sound}. Photos of up to ${picture} are scaled down.`;
}

function describeFormat({ format }: FactsOf<"import-format">): string {
  switch (format) {
    case "anki":
      return t`An Anki package cannot be read. In Anki, export "Notes in Plain Text".`;
    case "spreadsheet":
      return t`This kind of spreadsheet cannot be read. Save it as CSV or .xlsx, or paste its cells.`;
    case "document":
      return t`A document cannot be read. Copy the list in it, and paste that.`;
    case "other":
      return t`It is not a list, a picture, a sound or a deck.`;
  }
}
