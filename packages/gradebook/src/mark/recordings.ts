import { ProblemError } from "@pelman/core";
import { type Verification, type VerifyOptions, verify } from "@pelman/verifier";
import { isPython } from "../files/python.ts";
import { sourceOf, type Upload } from "../files/upload.ts";
import { type Companions, companionsIn } from "../roster/companions.ts";
import { isInputFile, isSymbolFile, type Submission } from "../roster/submission.ts";
import { blankMark, type Judgement, type Mark, markByRules, rulesOf } from "./mark.ts";
import { markPlay } from "./play.ts";
import type { Rubric } from "./rubric.ts";

/** What every recording of a class is marked with. */
export interface RecordingOptions extends Pick<VerifyOptions, "symbols" | "symbolText"> {
  readonly rubric: Rubric;
}

/** The note on a mark whose `sample` is set. */
export const SAMPLE_NOTE =
  "A log is the same as the course's sample run: it may be a copy, and not this student's output.";

interface Recording extends Verification {
  readonly upload: Upload;
}

/** Marks a student's logs together or, if there are none, the play in their transcripts. */
export function markRecordings(submission: Submission, options: RecordingOptions): Mark {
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
    return blankMark(submission, firstFew(named).join(" ") || NOTHING, options.rubric);
  }

  const logs = recordings.filter(({ format }) => format === "log");
  const unplayed = logs.length > 0 && logs.length < recordings.length;
  const judgement = combine(logs.length > 0 ? logs : recordings, [
    ...firstFew(unread.map(({ name, reason }) => `${name} was left out: ${reason}`)),
    ...(unplayed ? ["The logs set the mark; the transcripts beside them were left out."] : []),
  ]);
  if (logs.length > 0) return markByRules(submission, "logs", judgement, options.rubric);
  const transcripts = recordings.map(({ upload }) => upload);
  return markPlay(submission, transcripts, judgement, options.rubric);
}

const NOTHING = "There is no log, transcript or program here.";
const MOST_NAMED = 3;

function firstFew(sentences: readonly string[]): string[] {
  const rest = sentences.length - MOST_NAMED;
  if (rest <= 1) return [...sentences];
  return [...sentences.slice(0, MOST_NAMED), `${rest} more files could not be read either.`];
}

/** The files that may be recordings. One that is all there is gets read, whatever its name. */
function candidatesIn({ files }: Submission): Submission["files"] {
  const likely = files.filter(
    ({ name }) => !(isSymbolFile(name) || isInputFile(name) || isPython(name)),
  );
  return likely.length > 0 ? likely : files;
}

/** A recording's judgement, or why it has none. */
function readRecording(
  upload: Upload,
  { findSymbolFile, input }: Companions,
  { symbols, symbolText }: RecordingOptions,
): Recording | string {
  try {
    let result = verify(sourceOf(upload), { symbols, symbolText, findSymbolFile });
    // A log may show the typed lines and come with them as well.
    if (result.verdict === "unreadable" && input !== undefined) {
      result = verify(sourceOf(upload), { symbols, symbolText, findSymbolFile, input });
    }
    return result.verdict === "unreadable" ? (result.reason ?? NOTHING) : { ...result, upload };
  } catch (error) {
    if (error instanceof ProblemError) return error.message;
    throw error;
  }
}

/** A rule fails if any recording fails it, and passes if any other reaches it. */
function combine(recordings: readonly Recording[], notes: readonly string[]): Judgement {
  const sample = recordings.some((recording) => recording.sample) || undefined;
  const ownNotes = recordings.flatMap((recording) =>
    recording.notes.map((note) =>
      recordings.length > 1 ? `${recording.upload.name}: ${note}` : note,
    ),
  );
  return {
    verdict: recordings.some(({ verdict }) => verdict === "invalid") ? "invalid" : "valid",
    rules: rulesOf((rule) => {
      if (recordings.some(({ rules }) => rules[rule] === "failed")) return "failed";
      return recordings.some(({ rules }) => rules[rule] === "passed") ? "passed" : "untested";
    }),
    findings: recordings.flatMap(({ findings, upload }) =>
      findings.map((finding) => ({ ...finding, file: upload.path })),
    ),
    games: recordings.reduce((sum, { games }) => sum + games, 0),
    sample,
    notes: [...(sample ? [SAMPLE_NOTE] : []), ...ownNotes, ...notes],
  };
}
