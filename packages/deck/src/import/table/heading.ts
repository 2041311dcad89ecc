import { tidy } from "../../face.ts";
import { filled, followsBlank, type Row } from "../list/rows.ts";
import type { Guess } from "../reading.ts";
import { scriptOf } from "./cell.ts";

/** What a column is for, as its heading tells. */
export type Role = "card" | "index" | "aside";

/** Words that head columns. Those on one line mean the same, so together they may be a pair. */
const WORDS: Readonly<Record<Role, string>> = {
  card: `term terms término terme begriff 术语 مصطلح термин 用語
    definition definitions definición définition 定义 释义 تعريف التعريف определение 定義
    word words palabra palabras mot mots wort 单词 词语 كلمة الكلمة parola palavra слово 単語 單字 단어
    translation traducción traduction übersetzung 翻译 ترجمة الترجمة traduzione tradução перевод 翻譯
    meaning significado sens bedeutung 意思 معنى المعنى значение 意味 뜻 의미
    question pregunta frage 问题 سؤال السؤال вопрос 問題
    answer respuesta réponse antwort 答案 جواب الجواب ответ 答え
    front anverso recto vorderseite 正面
    back reverso verso rückseite 背面
    name nombre nom 名称 اسم
    picture image imagen bild 图片 صورة
    sound audio sonido
    country país pays
    capital capitale hauptstadt
    phrase expression
    vocabulary vocab vocabulario vocabulaire
    infinitive base
    past preterite
    participle
    present
    singular
    plural
    pinyin 拼音
    sum problem
    result solution
    symbol
    element
    formula
    state
    character hanzi kanji
    synonym
    antonym opposite
    fraction
    decimal
    side card column form simple tense in`,
  index: "# no nr num nº n° id index 序号",
  aside: `note notes notas comment comments remarks 备注 tag tags example examples ejemplo exemple
    sentence category topic unit lesson chapter week level hint type pos gender date source`,
};

const LANGUAGES = "ar ca cy de el en es fr ga he hi it ja ko la nl pl pt ru sv tr uk vi zh".split(
  " ",
);
/** A language is known by its own name for itself, and by its name in these. */
const NAMED_IN = "en es fr de zh ar ru ja ko".split(" ");

/** A word or two with a capital, as columns are labelled. */
const LABEL = /^\p{Lu}\p{L}+(?: \p{L}+)?$/u;

/** Fewer rows than this do not show what script a column is in. */
const FEWEST_FOR_A_SCRIPT = 4;

interface Sense {
  readonly role: Role | "language";
  readonly meaning: string;
}

let senses: ReadonlyMap<string, Sense> | undefined;

/** What a column with this heading is for. */
export function roleOf(heading: string): Sense["role"] | undefined {
  return senseOf(heading)?.role;
}

/** Whether a row's words are those of headings, and not one word with its translation. */
export function namesColumns(row: Row): boolean {
  const found = filled(row).map(senseOf);
  const meanings = new Set(found.map((sense) => sense?.meaning));
  if (found.length > 1 && meanings.size === 1) return false;
  return found.every(Boolean) || namesLanguage(row);
}

function namesLanguage(row: Row): boolean {
  return row.cells.some((cell) => roleOf(cell) === "language");
}

/** Whether the first row is a heading: by its words, or else by how it differs from the rest. */
export function guessHeading(rows: readonly Row[]): Guess<boolean> {
  const [first, ...rest] = rows;
  if (!first) return { value: false };
  const familiar = filled(first).map(senseOf);
  // In a list of languages every row names one, and not only the first.
  const languages = rows.slice(0, 3).filter(namesLanguage).length === 3;
  if (namesColumns(first) && !languages) {
    return { value: true, unsure: familiar.length === 1 || !familiar.every(Boolean) };
  }
  // Above a blank line may stand a title, though "Pets, week 3" cannot be told from a pair.
  const apart = followsBlank(rows, 1) && !followsBlank(rows, 2);
  const value = rest.length > 1 && (familiar.length > 1 ? standsOut(first, rest) : apart);
  // Nor can "Animal, Baby" be told from the "Cat, Kitten" under it.
  const titled = familiar.length > 1 && filled(first).every((cell) => LABEL.test(cell.trim()));
  return { value, unsure: apart || value || titled || familiar.some(Boolean) };
}

/** Whether a row alone has capitals, is of language codes, or is in a script that its column is not. */
function standsOut(first: Row, rest: readonly Row[]): boolean {
  const capital = (cell: string): boolean => /^\p{Lu}/u.test(cell.trim());
  const small = rest.filter(({ cells }) => /\p{Ll}/u.test(cells.join()) && !cells.some(capital));
  if (filled(first).every(capital) && small.length * 4 > rest.length * 3) return true;
  if (filled(first).every(isLanguageCode)) return true;

  const differs = (cell: string, column: number): boolean => {
    const script = scriptOf(cell);
    const below = rest.flatMap(({ cells }) => scriptOf(cells[column] ?? "") ?? []);
    const alike = below.filter((other) => other === script);
    const foreign = below.length >= FEWEST_FOR_A_SCRIPT && alike.length * 20 < below.length;
    return script !== undefined && (below.length === 0 || foreign);
  };
  return filled(first).every((cell) => /\p{L}\p{L}/u.test(cell)) && first.cells.some(differs);
}

/** Whether a cell is like `es` or `rus`. */
function isLanguageCode(cell: string): boolean {
  const code = cell.trim();
  return /^[a-z]{2,3}$/i.test(code) && LANGUAGES.includes(new Intl.Locale(code).language);
}

/** A heading has a sense if each of its words has: `Spanish word`, `Side A`, `Term 1`. */
function senseOf(heading: string): Sense | undefined {
  senses ??= new Map([...wordSenses(), ...languageSenses()]);
  const words =
    tidy(heading)
      .toLowerCase()
      .match(/#|[\p{L}\p{M}°]{2,}|\p{sc=Hangul}/gu) ?? [];
  const found = words.map((word) => senses?.get(word));
  if (!found.every(Boolean)) return undefined;
  return found.find((sense) => sense?.role === "language") ?? found[0];
}

function wordSenses(): [string, Sense][] {
  return (Object.keys(WORDS) as Role[]).flatMap((role) =>
    WORDS[role].split("\n").flatMap((line) =>
      line
        .trim()
        .split(" ")
        .map((word): [string, Sense] => [word, { role, meaning: line }]),
    ),
  );
}

function languageSenses(): [string, Sense][] {
  const namers = new Map(
    LANGUAGES.map((locale) => [locale, new Intl.DisplayNames(locale, { type: "language" })]),
  );
  return LANGUAGES.flatMap((language) =>
    [language, ...NAMED_IN].map((locale): [string, Sense] => [
      `${namers.get(locale)?.of(language)}`.toLowerCase(),
      { role: "language", meaning: language },
    ]),
  );
}
