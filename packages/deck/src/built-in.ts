import { unwrap } from "@pelman/core";
import { checkDeck, type Deck } from "./deck.ts";

interface Recipe {
  readonly name: string;
  /** The language in which each card of a group is spoken, if it is. */
  readonly speak?: readonly (string | undefined)[];
  /** Groups are apart by commas, and their cards by `=`. */
  readonly cards: string;
}

/** Games name these by a hash of their cards, so none may ever change. */
const RECIPES: Readonly<Record<string, Recipe>> = {
  "spanish-animals": {
    name: "Animales en español",
    speak: [undefined, "es"],
    cards: `🐱=el gato, 🐶=el perro, 🐴=el caballo, 🐮=la vaca, 🐷=el cerdo, 🐑=la oveja,
      🐰=el conejo, 🐭=el ratón, 🦊=el zorro, 🐻=el oso, 🦁=el león, 🐸=la rana, 🐟=el pez,
      🦆=el pato, 🐢=la tortuga, 🦋=la mariposa, 🐝=la abeja, 🐵=el mono`,
  },
  "times-tables": {
    name: "Times tables",
    cards: [2, 3, 4, 5, 6, 7, 8, 9]
      .flatMap((a, index, all) => all.slice(index).map((b) => `${a} × ${b}=${a * b}`))
      .join(),
  },
  capitals: {
    name: "Capitals of the world",
    cards: `Argentina=Buenos Aires, Australia=Canberra, Brazil=Brasília, Canada=Ottawa,
      China=Beijing, Ethiopia=Addis Ababa, France=Paris, Ghana=Accra, India=New Delhi, Italy=Rome,
      Japan=Tokyo, Kenya=Nairobi, Morocco=Rabat, New Zealand=Wellington, Nigeria=Abuja, Norway=Oslo,
      Peru=Lima, Poland=Warsaw, Senegal=Dakar, Spain=Madrid, Thailand=Bangkok, Vietnam=Hanoi`,
  },
  "irregular-verbs": {
    name: "English irregular verbs",
    cards: `go=went=gone, see=saw=seen, eat=ate=eaten, take=took=taken, give=gave=given,
      write=wrote=written, speak=spoke=spoken, drink=drank=drunk, swim=swam=swum, fly=flew=flown,
      know=knew=known, break=broke=broken, choose=chose=chosen, wear=wore=worn, do=did=done`,
  },
  "chinese-numbers": {
    name: "中文数字",
    speak: [undefined, "zh-CN"],
    cards: "1=一, 2=二, 3=三, 4=四, 5=五, 6=六, 7=七, 8=八, 9=九, 10=十, 100=一百, 1000=一千",
  },
  "arabic-colours": {
    name: "الألوان",
    speak: [undefined, "ar"],
    cards: [
      "🔴=أحمر",
      "🟠=برتقالي",
      "🟡=أصفر",
      "🟢=أخضر",
      "🔵=أزرق",
      "🟣=بنفسجي",
      "⚫=أسود",
      "⚪=أبيض",
    ].join(),
  },
};

/** The keys of the decks that come with Pelman. */
export const BUILT_IN_DECKS: readonly string[] = Object.keys(RECIPES);

/** A deck that comes with Pelman, by its key. */
export function builtInDeck(key: string): Deck | undefined {
  if (!BUILT_IN_DECKS.includes(key)) return undefined;
  const { name, speak, cards } = RECIPES[key] as Recipe;
  const groups = cards
    .split(",")
    .map((group) => group.split("=").map((text, card) => ({ text, speak: speak?.[card] })));
  return unwrap(checkDeck({ name, groups }));
}

/** The built-in deck that a game names, if it is one. */
export function builtInById(id: string): Deck | undefined {
  return BUILT_IN_DECKS.map(builtInDeck).find((deck) => deck?.id === id);
}
