import { ProblemError } from "@pelman/core";
import {
  combineStandings,
  type GameName,
  type Verification,
  type VerifyOptions,
  verify,
} from "@pelman/verifier";
import { isNotebook, isPython } from "../files/python.ts";
import { sourceOf, type Upload } from "../files/upload.ts";
import { type Companions, companionsIn } from "../roster/companions.ts";
import { isInputFile, isSymbolFile, type Submission } from "../roster/submission.ts";
import { type Assessment, unassessed } from "./judgement.ts";
import { gamesIn } from "./play.ts";

/** What the teacher gives for every log of a class: the assignment, and the symbols dealt from. */
export type ReadingOptions = Pick<VerifyOptions, "assignment" | "symbols" | "symbolText">;

interface Recording extends Verification {
  readonly upload: Upload;
}

/** Reads a student's logs together or, if there are none, the play in their transcripts. */
export function assessRecordings(submission: Submission, options: ReadingOptions): Assessment {
  const recordings: Recording[] = [];
  const unread: { readonly name: string; readonly reason: string }[] = [];
  const companionsOf = companionsIn(submission);
  for (const { name, item } of candidatesIn(submission)) {
    const read =
      item.kind === "file"
        ? readRecording(item, companionsOf({ name, item }), options)
        : item.reason;
    if (typeof read === "string") unread.push({ name, reason: read });
    else recordings.push(read);
  }
  if (recordings.length === 0) {
    const named = unread.map(({ name, reason }) =>
      name === submission.name ? reason : `${name}: ${reason}`,
    );
    return unassessed(firstFew(named).join(" ") || NOTHING, options.assignment?.game);
  }

  const logs = recordings.filter(({ format }) => format === "log");
  const unplayed = logs.length > 0 && logs.length < recordings.length;
  // A transcript is Pelman's own game, whatever the assignment.
  const game = logs.length > 0 ? options.assignment?.game : undefined;
  const together = combine(logs.length > 0 ? logs : recordings, game, [
    ...firstFew(unread.map(({ name, reason }) => `${name} was left out: ${reason}`)),
    ...(unplayed ? ["The logs set the mark; the transcripts beside them were left out."] : []),
  ]);
  const leftOut = unread.length || undefined;
  if (logs.length > 0) return { ...together, basis: "logs", leftOut };
  const valid = together.verdict === "valid" ? recordings : [];
  return {
    ...together,
    basis: "play",
    leftOut,
    played: valid.flatMap(({ upload }) => [...gamesIn(upload)]),
  };
}

const NOTHING = "There is no log, transcript or program here.";
const MOST_NAMED = 3;

function firstFew(sentences: readonly string[]): string[] {
  const rest = sentences.length - MOST_NAMED;
  if (rest <= 1) return [...sentences];
  return [...sentences.slice(0, MOST_NAMED), `${rest} more files could not be read either.`];
}

/** The files that may be recordings. One that is all there is gets read, unless it is a notebook. */
function candidatesIn({ files }: Submission): Submission["files"] {
  const readable = files.filter(({ name }) => !isNotebook(name));
  const likely = readable.filter(
    ({ name }) => !(isSymbolFile(name) || isInputFile(name) || isPython(name)),
  );
  return likely.length > 0 ? likely : readable;
}

/** A recording's judgement, or why it has none. */
function readRecording(
  upload: Upload,
  { findSymbolFile, input }: Companions,
  { assignment, symbols, symbolText }: ReadingOptions,
): Recording | string {
  const options = { assignment, symbols, symbolText, findSymbolFile };
  try {
    let result = verify(sourceOf(upload), options);
    // A log may show the typed lines and come with them as well.
    if (result.verdict === "unreadable" && input !== undefined) {
      result = verify(sourceOf(upload), { ...options, input });
    }
    return result.verdict === "unreadable" ? (result.reason ?? NOTHING) : { ...result, upload };
  } catch (error) {
    if (error instanceof ProblemError) return error.message;
    throw error;
  }
}

function combine(
  recordings: readonly Recording[],
  game: GameName | undefined,
  notes: readonly string[],
): Assessment {
  const ownNotes = recordings.flatMap((recording) =>
    recording.notes.map((note) =>
      recordings.length > 1 ? `${recording.upload.name}: ${note}` : note,
    ),
  );
  return {
    verdict: recordings.some(({ verdict }) => verdict === "invalid") ? "invalid" : "valid",
    ...combineStandings(recordings, game),
    findings: recordings.flatMap(({ findings, upload }) =>
      findings.map((finding) => ({ ...finding, file: upload.path })),
    ),
    games: recordings.reduce((sum, { games }) => sum + games, 0),
    sample: recordings.some(({ sample }) => sample) || undefined,
    notes: [...ownNotes, ...notes],
  };
}
