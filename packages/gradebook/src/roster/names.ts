import { memo } from "@pelman/verifier";
import { stemOf } from "../files/upload.ts";

const wordsIn = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Words for work that came after the deadline. */
const LATE = wordsIn("late tardy overdue atrasado atrasada tarde retard verspatet");

/** Words for some of a class. */
const SECTION = wordsIn(`
  section sec sect period cohort class classroom course batch shift morning afternoon evening night
  monday tuesday wednesday thursday friday mwf tth spring fall autumn winter semester term ontime
  resubmit resubmitted resubmission retake makeup regrade extension emailed students submissions
  seccion curso clase paralelo turma classe klasse kurs entregas alumnos`);

/** Words for what a teacher keeps beside a class's work. */
const PAPERWORK = wordsIn(`
  readme roster rubric syllabus instruction handout gradebook grade grading marks index manifest
  license licence note todo metadata classlist attendance solution starter template skeleton
  reference leeme enunciado pauta`);

/** Words for what a file or folder holds, and not for whose it is. */
const WORK = wordsIn(`
  py pymatch python java cpp js match matching main game memory concentration pair puzzle program prog
  project proj hw homework assignment assign lab task exercise ex problem prob part unit week quiz exam
  cs cse csc comp submission submit submitted upload download export archive zip attempt try trial
  version ver v rev draft final new old latest last first second third fourth fifth one two three four
  five copy backup bak fixed fix updated update revised corrected correct wrong good bad valid invalid
  run log output out input in result console terminal shell session transcript typescript recording
  record screen screenshot shot capture cast stdout stderr trace dump debug test testing tester case
  sample example demo play played playthrough round turn move pick repick win won lose loss miss error
  err crash edge normal basic simple easy medium hard small big large long short full complete
  partial perfect quick extra more other another misc bonus seed board grid card deck deal symbol sym
  letter word emoji fruit animal number size row col player helper util utility lib src source code
  script module package pkg app bin build dist target obj doc documentation data asset resource res
  image img file folder text txt writeup report essay reflection design answer work scratch temp tmp
  untitled document config setting setup init requirement makefile pom driver logic model view ui gui
  engine render string display menu print solver check validate validation repeat duplicate range
  bound mismatch victory finish end start quit exit fail failure success pass guess flip reveal cover
  count remain replay restart again same different twice early regular standard default custom empty
  illegal legal tiny square single double triple scenario situation evidence proof
  function constant my the and of for with to on no not by am pm at all
  juego partida prueba salida entrada tarea proyecto memorice memoria tablero carta informe ejemplo
  jogo teste saida jeu partie sortie essai spiel ausgabe aufgabe`);

/** Those of them that are for one game among several. */
const RUN = wordsIn("seed run game log test out output match round trial try attempt case");

/** A number after one of these tells people apart, as it does not after `run`. */
const NUMBERED = /\b(?:s|u|id|student|pupil|user|team|group|alumno|grupo|equipo) \d+\b/;
const DATE_OR_TIME = /20\d\d([-_. ]?)[01]\d\1[0-3]\d(?:\D{1,4}\d\d(?:\D?\d\d){1,2})?|\b20\d\d\b/g;

/** The words and numbers of a name, in small letters and without accents. */
function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return fold(spaced).match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

/** A name in small letters and without accents. */
export function fold(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/** What a name says. Each is asked about several times, from the folders above it. */
const meaningOf = memo((name) => {
  const words = wordsOf(stemOf(name).replace(DATE_OR_TIME, " "));
  const own = words.filter((word) => /\D\D|[^ -~]/.test(word) && !isCommon(word));
  const numbered = NUMBERED.exec(words.join(" "))?.[0].split(" ") ?? [];
  // A long number is a student's, unless it may be a seed.
  const isGame = words.some((word) => has(RUN, word));
  const long = isGame ? [] : words.filter((word) => /^\d{4,}$/.test(word));
  const person = [...new Set([...own, ...numbered, ...long])];
  return { words, person, isGeneric: person.length === 0 && words.some(isCommon) };
}, 2 ** 14);

/** The words of a file's or folder's name that may say whose it is: none of `run_2.txt`. */
export function personIn(name: string): readonly string[] {
  return meaningOf(name).person;
}

/** Whether a name says only what a thing is: `hw3`, but neither `ada` nor `7`. */
export function isGeneric(name: string): boolean {
  return meaningOf(name).isGeneric;
}

/** Whether a person is known by a number that each section may use again: `student 1`. */
export function isNumbered(person: string): boolean {
  return NUMBERED.test(person);
}

/** Whether a folder is named for some of a class: `Section A`, `late`. */
export function namesSection(name: string): boolean {
  return saysOnly(name, (word) => has(SECTION, word) || LATE.has(word));
}

/** Whether a file or folder is named for one game among several: `game2`. */
export function namesGame(name: string): boolean {
  return saysOnly(name, (word) => RUN.has(word));
}

/** Whether a folder is named for work that came late. */
export function namesLateWork(name: string): boolean {
  return saysOnly(name, (word) => LATE.has(word)) && !/\bno[nt]?.?late/i.test(name);
}

/** Whether a file is named as a teacher's own are: `README.md`, `solution.py`. */
export function namesPaperwork(name: string): boolean {
  return saysOnly(name, (word) => has(PAPERWORK, word));
}

/** Whether a name has such a word, and nothing of a person. */
function saysOnly(name: string, isSuch: (word: string) => boolean): boolean {
  const { isGeneric, words } = meaningOf(name);
  return isGeneric && words.some(isSuch);
}

function isCommon(word: string): boolean {
  return [WORK, SECTION, PAPERWORK, LATE].some((words) => has(words, word));
}

/** Whether a word is in a list, or is such a word with an ending: `games`, `winning`, `repeated`. */
function has(words: ReadonlySet<string>, word: string): boolean {
  const [, stem] = /^(.{3,})(?:ing|ed|es)$/.exec(word) ?? [];
  const stems = stem === undefined ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
  return [word, word.replace(/s$/, ""), ...stems].some((form) => words.has(form));
}
