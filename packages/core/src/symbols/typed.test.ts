import { expect, test } from "vitest";
import { splitTyped } from "./typed.ts";

test.each([
  ["", []],
  [" ,, ", []],
  ["cat", ["cat"]],
  ["A B C A", ["A", "B", "C", "A"]],
  ["A B\nC D", ["A", "B", "C", "D"]],
  ["A , B , C", ["A", "B", "C"]],
  ["cat dog fox,", ["cat", "dog", "fox"]],
  ["cat, dog, fox, ice  cream", ["cat", "dog", "fox", "ice cream"]],
  ["cat;ice cream;", ["cat", "ice cream"]],
  ["ice cream\r\ncat\n\n", ["ice cream", "cat"]],
  ["['cat', \"ice cream\"]", ["cat", "ice cream"]],
  ["猫，狗、冰淇淋", ["猫", "狗", "冰淇淋"]],
  ["قطة، كلب", ["قطة", "كلب"]],
  ["1,2,3", ["1", "2", "3"]],
  ["1, 2, 30", ["1", "2", "30"]],
  ["1,000 2,000", ["1,000", "2,000"]],
  ["! , ; ?", ["!", ",", ";", "?"]],
  [";) ;( :)", [";)", ";(", ":)"]],
  [":), :(", [":)", ":("]],
  ["🍎🍌🍇🍉", ["🍎", "🍌", "🍇", "🍉"]],
  ["👩‍🚀🇫🇷 1️⃣👍🏽", ["👩‍🚀", "🇫🇷", "1️⃣", "👍🏽"]],
  ["🍎 🍎🍎 🍎🍎🍎", ["🍎", "🍎🍎", "🍎🍎🍎"]],
  ["ABCD", ["A", "B", "C", "D"]],
  ["日月山", ["日", "月", "山"]],
  ["日本 中国", ["日本", "中国"]],
  ["e\u0301 a\u200b", ["é", "a"]],
])("%j is %j", (typed, items) => {
  expect(splitTyped(typed)).toEqual(items);
});
