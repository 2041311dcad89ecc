import { count } from "@pelman/core";
import { isPython } from "../files/python.ts";
import {
  asClutter,
  type Folder,
  type Item,
  isClutter,
  type PassedOver,
  stemOf,
  type Upload,
} from "../files/upload.ts";
import { type Bundle, bundlesAmong, isPaperwork, isSource, isSymbolUpload } from "./bundles.ts";
import { type Ambiguity, type Choices, meansPath, type Reading } from "./choices.ts";
import { attemptsIn, type Download, downloadsAmong } from "./download.ts";
import { FolderReader, isCommonProgram, type Setting } from "./folders.ts";
import { isGeneric, namesLateWork, namesPaperwork, namesSection } from "./names.ts";
import { SITE_NAMES } from "./sites/site.ts";
import { asOneSubmission, filesIn, inOrder, type Submission } from "./submission.ts";

/** An ambiguity about these files and folders, whose rows have no final IDs yet. */
export interface Doubt extends Omit<Ambiguity, "students"> {
  readonly items: readonly Item[];
  /** The ID of the one row that they make, which a split settles. */
  readonly row?: string;
}

/** Where some students' work lies side by side. */
interface Level extends Omit<Setting, "neighbours"> {
  readonly path: string;
  readonly shared: readonly Upload[];
  readonly late: boolean;
  /** The teacher has said that it is a class. */
  readonly chosen?: boolean;
}

const REASONS = {
  chosen: "You chose to pass it over.",
  paperwork: "It is about the class, by its name or its kind, and is nobody's submission.",
  solution: "It is named for the homework and not for a student, so it is taken for your own.",
  symbols: "It is a symbol file, which everyone's work may use.",
  empty: "It holds no work, and is not named for a student.",
} as const;

/** Goes through what was given, and puts each file under a submission or passes it over. */
export class Sorter {
  readonly submissions: Submission[] = [];
  readonly passedOver: PassedOver[] = [];
  readonly doubts: Doubt[] = [];
  /** The keys of `readings` that meant something. */
  readonly used = new Set<string>();
  readonly #choices: Choices;
  readonly #command: string | undefined;
  readonly #folders: FolderReader;

  constructor(given: readonly Item[], choices: Choices, command: string | undefined) {
    this.#choices = choices;
    this.#command = command;
    this.#folders = new FolderReader(command, choices.layout);
    // What was given alone is wanted, whatever it is called.
    const clutter = given.filter(({ name }) => isClutter(name) && !isPython(name));
    const items = given.filter(
      (item) => clutter.length === given.length || !clutter.includes(item),
    );
    if (items.length < given.length) this.passedOver.push(...clutter.map(asClutter));
    const top = { given: true, outermost: true, alone: true, path: "", shared: [], late: false };
    this.#sort(
      items.flatMap((item) => this.#pruned(item)),
      top,
    );
  }

  /** An item without what the teacher passes over, at any depth. */
  #pruned(item: Item): Item[] {
    if (this.#readingOf(item) === "skip") {
      this.#passOver(item, REASONS.chosen);
      return [];
    }
    if (item.kind !== "folder") return [item];
    this.passedOver.push(...item.passedOver);
    return [{ ...item, items: item.items.flatMap((inner) => this.#pruned(inner)) }];
  }

  #readingOf({ path }: Item): Reading | undefined {
    const meant = Object.entries(this.#choices.readings ?? {}).filter(([key]) =>
      meansPath(key, path),
    );
    for (const [key] of meant) this.used.add(key);
    return meant.at(-1)?.[1];
  }

  /** Whether the teacher has said that something in a folder is a submission, or a class. */
  #holdsChosen(item: Item): boolean {
    if (item.kind !== "folder" || !this.#choices.readings) return false;
    return item.items.some((inner) => this.#readingOf(inner) || this.#holdsChosen(inner));
  }

  #sort(items: readonly Item[], outer: Level): void {
    const free = items.filter((item) => !this.#readingOf(item));
    const { downloads, lookalike } = downloadsAmong(free, this.#choices.layout);
    const pieces = new Set(downloads.flatMap(({ pieces }) => pieces.map(({ item }) => item)));
    const plain = free.filter((item) => !pieces.has(item));
    const symbols = plain.filter(isSymbolUpload);
    const shared = symbols.length < items.length ? symbols : [];
    for (const item of shared) this.#passOver(item, REASONS.symbols, true);

    const bundles = [
      ...bundlesAmong(plain.filter((item) => shared.length === 0 || !isSymbolUpload(item))),
      ...items.filter((item) => this.#readingOf(item)).map((item) => ({ item, companions: [] })),
    ];
    const work = this.#withoutTeachersOwn(bundles, pieces.size, outer);
    const level = { ...outer, shared: [...shared, ...outer.shared] };
    const isSole = work.filter(({ item }) => item.kind !== "obstacle").length + pieces.size === 1;
    const setting = {
      given: outer.given,
      outermost: outer.given || (outer.outermost && isSole),
      alone: outer.alone && isSole,
      neighbours: this.#folders.neighboursAmong(work.map(({ item }) => item)),
    };

    const steps = new Map<Item, () => void>();
    for (const bundle of work) {
      const { item } = bundle;
      const inner = { ...level, chosen: outer.chosen && isSole };
      steps.set(item, () =>
        item.kind === "folder" ? this.#folder(item, inner, setting) : this.#loose(bundle, level),
      );
    }
    for (const download of downloads) this.#plan(download, level, steps);
    for (const item of items) steps.get(item)?.();
    if (lookalike) this.#doubtNames(lookalike, level);
  }

  /** Each student of a download takes the place of their first file. */
  #plan(download: Download, { shared, late }: Level, steps: Map<Item, () => void>): void {
    for (const { submission, pieces, passedOver } of attemptsIn(download, shared, this.#command)) {
      steps.set((pieces[0] as { item: Item }).item, () => {
        // A site that marks lateness knows it better than a folder's name does.
        this.submissions.push({
          ...submission,
          late: pieces[0]?.late === undefined ? late : submission.late,
        });
        this.passedOver.push(...passedOver);
      });
    }
  }

  /** Passes over what is about the class, unless that would leave no class. */
  #withoutTeachersOwn(bundles: readonly Bundle[], pieces: number, level: Level): Bundle[] {
    const programs = bundles.filter(({ item }) => item.kind === "file" && isSource(item.name));
    const named = bundles.filter(({ item }) => !isGeneric(item.name) || item.kind === "folder");
    const solutions = programs.filter(({ item }) => namesPaperwork(item.name));
    const isClass = pieces + named.length > 1;
    const reasonFor = ({ item }: Bundle): string | undefined => {
      if (this.#readingOf(item)) return undefined;
      if (isPaperwork(item)) return REASONS.paperwork;
      if (item.kind === "folder") {
        return namesSection(item.name) && item.items.length === 0 ? REASONS.empty : undefined;
      }
      // Among other loose programs, it is likelier that of a student who did not rename it.
      const isApart = programs.length === 1 || (solutions.length < 3 && namesPaperwork(item.name));
      return isClass && !level.given && isCommonProgram(item) && isApart
        ? REASONS.solution
        : undefined;
    };
    const reasons = bundles.map(reasonFor);
    const work = bundles.filter((_, index) => !reasons[index]);
    if (work.length + pieces === 0) return [...bundles];

    const needed = new Set(work.flatMap(({ companions }) => companions));
    for (const [index, { item, companions }] of bundles.entries()) {
      const reason = reasons[index];
      if (reason) {
        for (const own of [item, ...companions]) if (!needed.has(own)) this.#passOver(own, reason);
      }
      if (reason === REASONS.solution) {
        this.#doubt(item, "is taken for your own program, and is not graded", "student");
      } else if (isClass && isCommonProgram(item) && !this.#readingOf(item)) {
        this.#doubt(item, "names no student, and is graded as a submission of its own", "skip");
      }
    }
    return work;
  }

  #loose({ item, companions }: Bundle, { shared, late }: Level): void {
    const files = [item, ...companions].flatMap((own) => filesIn(own, own.name));
    const student = { id: stemOf(item.name), name: item.name, late };
    this.submissions.push({ ...student, files, hidden: [], shared, origin: item, notes: [] });
    for (const module of companions.filter(({ name }) => isPython(name) && !isGeneric(name))) {
      if (!isGeneric(item.name)) this.#doubt(module, "is taken for an imported module", "student");
    }
  }

  #folder(folder: Folder, level: Level, setting: Setting): void {
    const said = this.#readingOf(folder);
    const chosen = said ?? (level.chosen || this.#holdsChosen(folder) ? "class" : undefined);
    const { reading, doubtful } = chosen
      ? { reading: chosen, doubtful: false }
      : this.#folders.read(folder, setting);
    const late = level.late || namesLateWork(folder.name);
    if (reading === "class" && folder.items.length > 0) {
      if (doubtful) this.#doubt(folder, "is read as several students' work", "student");
      const { shared } = level;
      const inside = { ...setting, given: false, path: folder.path, shared, late };
      this.#sort(inOrder(folder.items), { ...inside, chosen: said === "class" || level.chosen });
      return;
    }
    const one = asOneSubmission(folder.name.replace(/(?<=.)\.zip$/i, ""), [folder]);
    this.submissions.push({ ...one, shared: level.shared, late });
    const taken = `is read as one student's work, of ${count(one.files.length, "file")}`;
    if (doubtful) this.#doubt(folder, taken, "class", one.id);
  }

  #passOver({ name, path }: Item, reason: string, clutter?: true): void {
    this.passedOver.push({ name, path, reason, ...(clutter && { clutter }) });
  }

  #doubt(item: Item, taken: string, other: Reading, row?: string): void {
    const labels = {
      student: "It is one student's",
      class: "It holds several students' work",
      skip: "It is not a student's",
    };
    const choices = { readings: Object.fromEntries([[item.path, other]]) };
    this.doubts.push({
      key: `reading:${item.path}`,
      items: [item],
      row,
      taken: `${item.path} ${taken}.`,
      alternatives: [{ label: labels[other], choices }],
    });
  }

  #doubtNames({ site, pieces }: Download, { path }: Level): void {
    // Small numbers are a board's size or a date, and nobody would take them for a site's.
    const example = pieces.find(({ fileId = "" }) => fileId.length > 2);
    if (!example) return;
    const name = SITE_NAMES[site.key];
    this.doubts.push({
      key: `layout:${path}`,
      items: pieces.map(({ item }) => item),
      taken: `${example.item.path} is named much as ${name} names files, but the files as a whole are not, so each is its own student's.`,
      alternatives: [{ label: `They are from ${name}`, choices: { layout: site.key } }],
    });
  }
}
