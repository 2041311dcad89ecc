import type { DeckDraft, DeckFace, Media } from "@pelman/deck";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** `decks` are the player's own, by key, and may be unfinished. `dealt` are games' decks, by id. */
export type Drawer = "decks" | "dealt";

/** A deck in a drawer. */
export interface Kept {
  readonly key: string;
  /** Differs after each save, so that a tab can tell when another has saved. */
  readonly revision: string;
  /** When it was saved, in milliseconds since 1970. */
  readonly changed: number;
  readonly draft: DeckDraft;
}

/** A face that names its media by key, so that saving a word does not write each photo again. */
type StoredFace = Omit<DeckFace, "picture" | "sound"> & Partial<Record<MediaPart, string>>;
type MediaPart = "picture" | "sound";

/** A deck without its media. */
export interface Stored extends Omit<Kept, "draft"> {
  readonly name: string;
  readonly groups: readonly (readonly StoredFace[])[];
}

/** People's decks are stored in this form. Another form needs another version, and an upgrade. */
const VERSION = 1;

interface Schema extends DBSchema {
  decks: { key: string; value: Stored };
  dealt: { key: string; value: Stored };
  media: { key: string; value: Media };
}

const STORES = ["decks", "dealt", "media"] as const;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** The key of each picture and sound that has been read or written, so that decks share one copy. */
const mediaKeys = new WeakMap<Uint8Array, string>();

/** A key that no tab has used. */
export function freshKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** Every deck in a drawer. */
export function readAll(drawer: Drawer): Promise<Stored[]> {
  return transact("readonly", (all) => all.objectStore(drawer).getAll());
}

/** A deck with its media. */
export function read(drawer: Drawer, key: string): Promise<Kept | undefined> {
  return transact("readonly", async (all) => {
    const stored = await all.objectStore(drawer).get(key);
    return stored && withMediaFrom(all, stored);
  });
}

/** Finds the media of some or all of a deck's groups. */
export function withMedia(stored: Stored): Promise<Kept> {
  return transact("readonly", (all) => withMediaFrom(all, stored));
}

/** Writes a deck, unless its key holds some revision other than `over`. Tells whether it did. */
export function write(drawer: Drawer, { draft, ...label }: Kept, over?: string): Promise<boolean> {
  const media = new Map<string, Media>();
  function keyOf(part?: Media): string | undefined {
    if (!part) return undefined;
    const key = mediaKeys.get(part.bytes) ?? freshKey();
    mediaKeys.set(part.bytes, key);
    media.set(key, part);
    return key;
  }
  const groups = draft.groups.map((faces) =>
    faces.map((face) => ({ ...face, picture: keyOf(face.picture), sound: keyOf(face.sound) })),
  );
  return transact("readwrite", async (all) => {
    const [decks, files] = [all.objectStore(drawer), all.objectStore("media")];
    const [found, known] = await Promise.all([decks.get(label.key), files.getAllKeys()]);
    if (found && found.revision !== over) return false;
    for (const key of known) media.delete(key);
    await Promise.all([
      // A view into a zip would take the whole zip into storage, so the bytes are copied.
      ...[...media].map(([key, { type, bytes }]) => files.put({ type, bytes: bytes.slice() }, key)),
      decks.put({ ...label, name: draft.name, groups }),
    ]);
    return true;
  });
}

/** Removes one of the player's decks, the dealt decks not `inUse`, and media that only they had. */
export function remove(key: string, inUse: (id: string) => boolean): Promise<void> {
  return transact("readwrite", async (all) => {
    const [decks, dealt] = [all.objectStore("decks"), all.objectStore("dealt")];
    const files = all.objectStore("media");
    const unused = (await dealt.getAllKeys()).filter((id) => !inUse(id));
    await Promise.all([decks.delete(key), ...unused.map((id) => dealt.delete(id))]);
    const wanted = mediaKeysIn([...(await decks.getAll()), ...(await dealt.getAll())]);
    const unwanted = (await files.getAllKeys()).filter((file) => !wanted.has(file));
    await Promise.all(unwanted.map((file) => files.delete(file)));
  });
}

async function withMediaFrom(all: Transaction<"readonly">, stored: Stored): Promise<Kept> {
  const found = [...mediaKeysIn([stored])].map(async (key) => {
    const part = await all.objectStore("media").get(key);
    if (part) mediaKeys.set(part.bytes, key);
    return [key, part] as const;
  });
  const media = new Map<string | undefined, Media | undefined>(await Promise.all(found));
  const { name, groups, ...label } = stored;
  const whole = groups.map((faces) =>
    faces.map((face) => ({
      ...face,
      picture: media.get(face.picture),
      sound: media.get(face.sound),
    })),
  );
  return { ...label, draft: { name, groups: whole } };
}

function mediaKeysIn(decks: readonly Stored[]): Set<string> {
  const faces = decks.flatMap(({ groups }) => groups.flat());
  return new Set(faces.flatMap(({ picture, sound }) => [picture ?? [], sound ?? []].flat()));
}

/** Does some work all at once or not at all. */
async function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (all: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  const all = (await database()).transaction(STORES, mode);
  try {
    return (await Promise.all([work(all), all.done]))[0];
  } catch (error) {
    // A request that fails for want of room is only "aborted"; its transaction knows why.
    throw all.error ?? error;
  }
}

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("pelman-decks", VERSION, {
    upgrade(db) {
      db.createObjectStore("decks", { keyPath: "key" });
      db.createObjectStore("dealt", { keyPath: "key" });
      db.createObjectStore("media");
    },
    // A later release, in another tab, cannot upgrade until this one lets go.
    blocking: () => opened?.then((db) => db.close()).then(forget),
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}
