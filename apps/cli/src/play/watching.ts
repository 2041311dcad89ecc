import { printable } from "@pelman/core";
import { openReplays, type Replay, type Verification } from "@pelman/verifier";
import type { DealtDeck } from "../decks/dealt-deck.ts";
import { loadAssignment } from "../flags/assignment.ts";
import { findDeck, givenDeck } from "../flags/deck.ts";
import { type RecordingOptions, verifyOptionsFrom } from "../flags/recording.ts";
import { unwrapFrom } from "../io/failure.ts";
import { printNote, printsToTerminal } from "../io/output.ts";
import { readRecording } from "../io/reading.ts";
import { noteShown } from "../saved/history.ts";

/** One game of a recording, and the deck that lay on its board. */
export interface RecordedGame {
  readonly replay: Replay;
  readonly deck?: DealtDeck;
}

/** Opens a recording to replay or review. Either shows its cards, so its boards count as seen. */
export async function openRecording(
  file: string,
  options: RecordingOptions,
): Promise<{ games: RecordedGame[]; verification: Verification }> {
  const assignment = await loadAssignment(options);
  const given = await givenDeck(options);
  const opened = openReplays(readRecording(file), {
    ...verifyOptionsFrom(options)(file),
    assignment,
  });
  const { replays, verification } = unwrapFrom(file, opened);
  const games: RecordedGame[] = [];
  const notes = new Set<string>();
  for (const replay of replays) {
    const { deck, note } = await findDeck(replay.setup, given);
    if (note) notes.add(note);
    // Where a game breaks a rule, it is the symbols that it records which show how.
    games.push({ replay, deck: replay.play && deck });
    if (replay.setup && replay.picks > 0 && printsToTerminal()) noteShown(replay.setup);
  }
  for (const note of notes) printNote(printable(`${file}: note: ${note}`));
  return { games, verification };
}
