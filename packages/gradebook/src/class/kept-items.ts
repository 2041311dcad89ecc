import { formatMiB, LIMITS, ProblemError } from "@pelman/core";
import { type Item, type Obstacle, orObstacle, readUpload, type Upload } from "../files/upload.ts";
import { sha256Of } from "./digest.ts";
import type { Change, KeptClass } from "./kept-class.ts";
import { CLASS_LIMITS } from "./limits.ts";
import type { KeptFile, KeptItem } from "./records.ts";

/** The files that were too large to keep, by SHA-256, for as long as they can be read where they lie. */
export type AtHand = ReadonlyMap<string, Upload>;

/** Reads files into a class, each once. */
export class Intake {
  /** The bytes that the class did not have. */
  readonly changes: Change[] = [];
  readonly atHand: Map<string, Upload>;
  readonly #kept: KeptClass;
  readonly #known: Set<string>;
  readonly #taken = new Map<Upload, KeptFile | Obstacle>();
  #room: number = CLASS_LIMITS.keptBytes;

  /** Reads the smallest first, so that what finds no room is a video, and not a program. */
  constructor(kept: KeptClass, items: readonly Item[], atHand?: AtHand) {
    const { files } = kept;
    this.#kept = kept;
    this.atHand = new Map(atHand);
    this.#known = new Set(files.keys());
    for (const { length } of files.values()) this.#room -= length;
    for (const upload of items.flatMap(uploadsIn).sort((a, b) => a.size - b.size)) {
      this.file(upload);
    }
  }

  /** The hash of each file that was read. */
  get hashes(): string[] {
    return [...this.#taken.values()].flatMap((file) => (file.kind === "file" ? file.sha256 : []));
  }

  /** An item that the class has, as it was given. Its files need not be read to be taken again. */
  recall(item: KeptItem): Item {
    if (item.kind === "obstacle") return item;
    if (item.kind === "folder")
      return { ...item, items: item.items.map((one) => this.recall(one)) };
    const upload = uploadOf(item, this.#kept, this.atHand);
    this.#taken.set(upload, item);
    return upload;
  }

  item(item: Item): KeptItem {
    if (item.kind !== "folder") return this.file(item);
    return { ...item, items: item.items.map((inner) => this.item(inner)) };
  }

  file(item: Upload | Obstacle): KeptFile | Obstacle {
    if (item.kind === "obstacle") return item;
    const taken = this.#taken.get(item) ?? this.#take(item);
    this.#taken.set(item, taken);
    return taken;
  }

  /** Those of these files that can be read. */
  files(uploads: readonly Upload[]): KeptFile[] {
    return uploads.map((upload) => this.file(upload)).filter((file) => file.kind === "file");
  }

  #take(upload: Upload): KeptFile | Obstacle {
    const { name, path, size, beside } = upload;
    if (size > LIMITS.transcriptBytes) {
      const reason = `It is larger than the limit of ${formatMiB(LIMITS.transcriptBytes)}.`;
      return { kind: "obstacle", name, path, reason };
    }
    return orObstacle(upload, () => {
      const file = { kind: "file", name, path, size, sha256: this.#read(upload) } as const;
      return beside?.length ? { ...file, beside: this.files(beside) } : file;
    });
  }

  #read(upload: Upload): string {
    if (upload.size > Math.min(CLASS_LIMITS.fileBytes, this.#room)) {
      const sha256 = sha256Of(upload.chunks());
      this.atHand.set(sha256, upload);
      return sha256;
    }
    // A copy, since a view would hold on to the whole of its zip.
    const bytes = new Uint8Array(readUpload(upload));
    const sha256 = sha256Of([bytes]);
    if (!this.#known.has(sha256)) {
      this.#known.add(sha256);
      this.#room -= bytes.length;
      this.changes.push({ kind: "file", sha256, bytes });
    }
    return sha256;
  }
}

function uploadsIn(item: Item): Upload[] {
  if (item.kind === "folder") return item.items.flatMap(uploadsIn);
  return item.kind === "file" ? [item] : [];
}

/** A kept file as something to read again. */
export function uploadOf(file: KeptFile, kept: KeptClass, atHand?: AtHand): Upload {
  const { name, path, size, sha256 } = file;
  const [bytes, live] = [kept.files.get(sha256), atHand?.get(sha256)];
  const beside = file.beside?.map((other) => uploadOf(other, kept, atHand));
  function chunks(): Iterable<Uint8Array> {
    if (bytes) return [bytes];
    if (live) return live.chunks();
    const message = "It is too large to keep in the class; give it again.";
    throw new ProblemError({ code: "not-kept", message });
  }
  function neighbour(wanted: string): Uint8Array | undefined {
    const known = file.beside?.find((other) => other.name === wanted);
    return known ? kept.files.get(known.sha256) : live?.neighbour?.(wanted);
  }
  return { kind: "file", name, path, size, chunks, beside, neighbour };
}
