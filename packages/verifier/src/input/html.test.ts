import { expect, test } from "vitest";
import { withoutMarkup } from "./html.ts";

test.each([
  ["<p>1  a</p>\n<p>&nbsp;</p><p>&lt;2&gt; &amp;lt;</p>", "1  a\n \n<2> &lt;\n"],
  ["<p>a<br></p><p><br></p><p>b</p>", "a\n\nb\n"],
  ["a<br>b<br/>\nc<BR />d<br><br>e", "a\nb\nc\nd\n\ne"],
  ["<!DOCTYPE html><html><head><title>x</title></head><body><pre>  a\n\n  b</pre>", "  a\n\n  b\n"],
  ['<div dir="ltr"><span>&#x1F600;</span>\u00a0&#65;</div>', "😀 A\n"],
  ["Pick <row> <col>: 1 1\n<p> &amp;", "Pick <row> <col>: 1 1\n<p> &amp;"],
])("%j shows %j", (html, text) => {
  expect(withoutMarkup(html)).toBe(text);
});
