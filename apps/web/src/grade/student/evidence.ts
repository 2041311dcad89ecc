import { binaryKind, decodeText } from "@pelman/core";
import {
  type Attempt,
  companionsIn,
  type FiledFinding,
  filesOf,
  isPlayed,
  type KeptClass,
  type Row,
  submissionOf,
  termsOf,
} from "@pelman/gradebook";
import { PYMATCH, verify, withoutFooter } from "@pelman/verifier";
import type { Recording } from "../../replay/recording.ts";

/** A student's file that can be read on the page. */
export interface Text {
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

/** The class's bytes never change, and a class is redrawn far more often than a file is opened. */
const DECODED = new WeakMap<Uint8Array, string>();

/** Those of an attempt's files that are text, and that the class has. */
export function textsOf(kept: KeptClass, attempt: Attempt): Text[] {
  return filesOf(attempt).flatMap(({ name, path, sha256 }) => {
    const bytes = kept.files.get(sha256);
    if (!bytes || binaryKind(bytes)) return [];
    const text = DECODED.get(bytes) ?? decodeText(bytes);
    DECODED.set(bytes, text);
    return { name, path, text };
  });
}

/** What was typed to a program and what came, in the game that shows a finding, or else a doubt. */
export function dialogueOf(row: Row, finding: FiledFinding | undefined): string | undefined {
  if (!finding) return row.dialogue;
  const example = exampleOf(row, finding);
  return finding.dialogue ?? (example && withoutFooter(example.log).trimEnd());
}

function exampleOf({ result }: Row, finding: FiledFinding | undefined) {
  const played = finding !== undefined && isPlayed(finding);
  return played ? result?.examples.find(({ rule }) => rule === finding.rule) : undefined;
}

/** Makes the recording that shows a finding, with all that it was read with, if there is one. */
export function recorderOf(
  kept: KeptClass,
  row: Row,
  finding: FiledFinding,
): (() => Recording) | undefined {
  const { symbols, symbolText } = kept.settings;
  const { assignment = PYMATCH } = termsOf(kept.settings);
  const example = exampleOf(row, finding);
  if (example) {
    const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
    const findSymbolFile = () => example.symbolFile && encode(example.symbolFile.text);
    const name = `${row.name}: ${example.rule}`;
    return () => ({ name, bytes: encode(example.log), options: { assignment, findSymbolFile } });
  }

  const own = filesOf(row.attempt).find(({ path }) => path === finding.file);
  const bytes = own && kept.files.get(own.sha256);
  if (!bytes) return undefined;
  return () => {
    const submission = submissionOf(kept, row.attempt);
    const file = submission.files.find(({ item }) => item.path === own.path);
    const { input, findSymbolFile } = file ? companionsIn(submission)(file) : {};
    const options = { assignment, symbols, symbolText, findSymbolFile };
    const piped = input !== undefined && verify(bytes, options).verdict === "unreadable";
    return {
      name: own.name,
      bytes,
      at: finding.at,
      options: piped ? { ...options, input } : options,
    };
  };
}
