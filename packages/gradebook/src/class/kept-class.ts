import { DEFAULT_RUBRIC } from "../mark/rubric.ts";
import type { Batch, KeptResult, Settings, SettingsChange, Subject, Word } from "./records.ts";

/** All that is known of a class, as plain data. Students, marks and the queue are derived from it. */
export interface KeptClass {
  readonly settings: Settings;
  /** What the teacher gave, oldest first. */
  readonly batches: ReadonlyMap<string, Batch>;
  /** The bytes of the students' files, by SHA-256. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** By student, oldest first. */
  readonly results: ReadonlyMap<string, readonly KeptResult[]>;
  /** By student: what the teacher has said. */
  readonly words: ReadonlyMap<string, Readonly<Partial<Record<Subject, Word>>>>;
  /** By student: the concerns that the teacher has looked at and left as they are. */
  readonly seen: ReadonlyMap<string, readonly string[]>;
}

/**
 * The only way in which a class changes. Saving is adding these to a list, so nothing is ever
 * written over, and two writers lose nothing of each other's. Of two on one matter, the later holds.
 */
export type Change =
  | { readonly kind: "settings"; readonly settings: SettingsChange }
  | { readonly kind: "file"; readonly sha256: string; readonly bytes: Uint8Array }
  | { readonly kind: "batch"; readonly key: string; readonly batch?: Batch }
  | {
      readonly kind: "result";
      readonly student: string;
      readonly result: KeptResult;
      readonly undone?: true;
    }
  | { readonly kind: "word"; readonly student: string; readonly on: Subject; readonly word?: Word }
  | {
      readonly kind: "seen";
      readonly student: string;
      readonly concern: string;
      readonly undone?: true;
    };

/** What a class starts with. */
const USUAL_SETTINGS: Settings = {
  rubric: DEFAULT_RUBRIC,
  counts: "latest",
  seed: 0,
  timeout: 2,
};

/** A class with nobody in it. */
export const NEW_CLASS: KeptClass = {
  settings: USUAL_SETTINGS,
  batches: new Map(),
  files: new Map(),
  results: new Map(),
  words: new Map(),
  seen: new Map(),
};

/** The class after these changes. Each table that they touch is copied once, and the rest are shared. */
export function applyChanges(kept: KeptClass, changes: readonly Change[]): KeptClass {
  let { settings } = kept;
  const [batches, files] = [draftOf(kept.batches), draftOf(kept.files)];
  const [results, words, seen] = [draftOf(kept.results), draftOf(kept.words), draftOf(kept.seen)];
  for (const change of changes) {
    switch (change.kind) {
      case "settings":
        settings = withSettings(settings, change.settings);
        break;
      case "file":
        files.update(change.sha256, () => change.bytes);
        break;
      case "batch":
        batches.update(change.key, () => change.batch);
        break;
      case "result":
        results.update(change.student, (earlier = []) => [
          ...earlier.filter((one) => !givesWay(one, change.result)),
          ...(change.undone ? [] : [change.result]),
        ]);
        break;
      case "word":
        words.update(change.student, ({ [change.on]: _, ...others } = {}) =>
          change.word ? { ...others, [change.on]: change.word } : others,
        );
        break;
      case "seen":
        seen.update(change.student, (earlier = []) => [
          ...earlier.filter((one) => one !== change.concern),
          ...(change.undone ? [] : [change.concern]),
        ]);
    }
  }
  return {
    settings,
    batches: batches.table,
    files: files.table,
    results: results.table,
    words: words.table,
    seen: seen.table,
  };
}

function withSettings(settings: Settings, change: SettingsChange): Settings {
  const entries = Object.entries({ ...settings, ...change });
  return { ...USUAL_SETTINGS, ...Object.fromEntries(entries.filter(([, value]) => value != null)) };
}

/** A result takes the place of its like, but an offer only that of an offer. */
function givesWay({ attempt, terms, offered }: KeptResult, later: KeptResult): boolean {
  return attempt === later.attempt && terms === later.terms && (offered || !later.offered);
}

/** A table that is copied when it is first changed. */
interface Draft<Value> {
  table: ReadonlyMap<string, Value>;
  update(key: string, next: (value: Value | undefined) => Value | undefined): void;
}

function draftOf<Value>(table: ReadonlyMap<string, Value>): Draft<Value> {
  let copy: Map<string, Value> | undefined;
  return {
    table,
    update(key, next) {
      copy ??= new Map(table);
      this.table = copy;
      const value = next(copy.get(key));
      if (value === undefined) copy.delete(key);
      else copy.set(key, value);
    },
  };
}
