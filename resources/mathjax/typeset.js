// The entry point of the bundle that ui/formula/ runs in QJSEngine. MathJax is made for a browser
// and passes over what it cannot do. Here a formula gets a fixed size and no memory of any other,
// and what would come out wrong is an error.
import { liteAdaptor } from "mathjax-full/js/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "mathjax-full/js/handlers/html.js";
import { TeX } from "mathjax-full/js/input/tex.js";
import { Configuration } from "mathjax-full/js/input/tex/Configuration.js";
import { CommandMap, MacroMap } from "mathjax-full/js/input/tex/SymbolMap.js";
import "mathjax-full/js/input/tex/ams/AmsConfiguration.js";
import { NEW_OPS } from "mathjax-full/js/input/tex/ams/AmsMethods.js";
import "mathjax-full/js/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import "mathjax-full/js/input/tex/cancel/CancelConfiguration.js";
import "mathjax-full/js/input/tex/color/ColorConfiguration.js";
import "mathjax-full/js/input/tex/configmacros/ConfigMacrosConfiguration.js";
import "mathjax-full/js/input/tex/html/HtmlConfiguration.js";
import "mathjax-full/js/input/tex/textmacros/TextMacrosConfiguration.js";
import { TextMacrosMethods } from "mathjax-full/js/input/tex/textmacros/TextMacrosMethods.js";
import { mathjax } from "mathjax-full/js/mathjax.js";
import { SVG } from "mathjax-full/js/output/svg.js";
import { SVGTextNode } from "mathjax-full/js/output/svg/Wrappers/TextNode.js";

/**
 * MathJax declares its nodes and parsers without the members that are reached for here.
 * @typedef {any} MathNode
 * @typedef {any} Parser
 */
/** @typedef {{widthOf(text: string, variant: string): number}} Ruler */

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);

// Patterns of TeX, each with the reason for refusing it.
const array = String.raw`\\begin\s*\{array\}\s*(\[\w*\]\s*)?\{`;
/** @type {[RegExp, string][]} */
const refusals = [
  [/\\fcolorbox\b/, "a colored frame cannot be drawn; use \\colorbox or \\boxed"],
  [/\\style\b/, "a formula cannot hold a style"],
  [/\\(eq)?ref\b/, "a formula cannot refer to a label; write the tag itself"],
  [/\\begin\s*\{x*align(ed)?at\*?\}\s*(\[\w*\]\s*)?\{\s*\d{3}/, "an alignment is limited to 99 pairs of columns"],
  [RegExp(array + String.raw`([lcr|:\s]|@\{\})*(?!@\{\})[^lcr|:\s}]`), "the columns of an array are l, c and r, with | or : between them"],
  [RegExp(array + String.raw`[^}]*[|:]\s*[|:]|\\h(dash)?line\s*\\h(dash)?line`), "a double rule cannot be drawn"],
  [
    RegExp(array + String.raw`(\s*:|[^}]*:\s*\}|[^}]*\}\s*\\hdashline)|\\hdashline\s*\\end`),
    "a dashed rule can be drawn only between cells",
  ],
];

// A label and the address of a link are not drawn.
new CommandMap("lab-commands", { label: "skip", href: "skip" }, {
  skip: (/** @type {Parser} */ parser, name) => parser.GetArgument(name),
});
new MacroMap("lab-comment", { "%": "comment" }, {
  comment(parser) {
    parser.i = parser.string.indexOf("\n", parser.i);
    if (parser.i < 0) throw Error("a % hides the rest of the formula; write \\% for the sign");
  },
});
Configuration.create("lab", { handler: { character: ["lab-comment"], macro: ["lab-commands"] }, priority: 1 });

// In \text these stand for themselves, as in \text{max_distance}.
new MacroMap("lab-signs", { _: "keep", "^": "keep", "&": "keep", "%": "keep" }, {
  keep: (/** @type {Parser} */ parser, sign) => (parser.text += sign),
});
// MathJax's own grave accent is a backtick, which floats too high.
new CommandMap("lab-accents", { "`": ["Accent", "\u02CB"] }, /** @type {Record<string, any>} */ (TextMacrosMethods));
Configuration.create("lab-text", {
  parser: "text",
  handler: { character: ["lab-signs"], macro: ["lab-accents"] },
  priority: 1,
});

// MathJax spreads some tables over a page and puts tags at its edge. There is no page here, so a
// table is as wide as its cells, and its tags are one more column.
/** @param {MathNode} table */
function fitTable(table) {
  /** @type {(kind: string, attributes: object, children?: MathNode[]) => MathNode} */
  const create = (kind, attributes, children = []) => table.factory.create(kind, attributes, children);
  if (String(table.attributes.get("width")).endsWith("%")) {
    table.attributes.set("width", "auto");
    if (table.attributes.get("columnwidth").includes("fit"))
      table.attributes.set("columnwidth", table.attributes.get("columnwidth").replace(/fit/g, "2em"));
  }
  const isTagged = (/** @type {MathNode} */ row) => row.isKind("mlabeledtr");
  const columns = Math.max(...table.childNodes.map((/** @type {MathNode} */ row) => row.childNodes.length - isTagged(row)));
  for (const row of table.childNodes.filter(isTagged)) {
    const [tag, ...cells] = row.childNodes;
    while (cells.length < columns) cells.push(create("mtd", {}));
    const spaced = [create("mspace", { width: "1.5em" }), ...tag.childNodes[0].childNodes];
    table.replaceChild(create("mtr", {}, [...cells, create("mtd", { columnalign: "right" }, spaced)]), row);
  }
}

// MathJax ignores a \\ outside a table.
/** @param {MathNode} root */
function breaksLine(root) {
  return root.findNodes("mspace").some((/** @type {MathNode} */ space) => space.attributes.get("linebreak") === "newline");
}

// Words with a letter that TeX's fonts lack are left whole to the program's own font.
/**
 * @param {Ruler} ruler
 * @returns {any} A class.
 */
function textNodeFor(ruler) {
  return class extends /** @type {any} */ (SVGTextNode) {
    isForeign() {
      const variant = this.parent.variant;
      const isUnknown = (/** @type {number} */ letter) => this.getVariantChar(variant, letter)[3].unknown;
      return this.remappedText(this.node.getText(), variant).some(isUnknown);
    }
    /**
     * @param {object} box
     * @param {boolean} recompute
     */
    computeBBox(box, recompute) {
      if (!this.isForeign()) return super.computeBBox(box, recompute);
      Object.assign(box, { w: ruler.widthOf(this.node.getText(), this.parent.variant), h: 0.8, d: 0.2 });
    }
    /** @param {MathNode} parent */
    toSVG(parent) {
      if (!this.isForeign()) return super.toSVG(parent);
      const attributes = { "data-variant": this.parent.variant, transform: "scale(1,-1)" };
      this.element = adaptor.append(parent, this.svg("text", attributes, [this.text(this.node.getText())]));
    }
  };
}

// Returns a function from TeX to { svg } or { error }. Each color role becomes a macro:
// \impulse{x} marks x with the class "impulse". `ruler.widthOf(text, variant)` is in em.
globalThis.makeTypesetter = (/** @type {string[]} */ roles, /** @type {Ruler} */ ruler) => {
  /** @type {Record<string, [string, number]>} */
  const macros = { bm: ["\\boldsymbol{#1}", 1] };
  for (const role of roles) macros[role] = [`\\class{${role}}{#1}`, 1];
  /** @type {Parser} */
  const input = new TeX({
    packages: ["base", "ams", "boldsymbol", "cancel", "color", "html", "configmacros", "textmacros", "lab"],
    textmacros: { packages: ["text-base", "lab-text"] },
    macros,
    formatError: (/** @type {unknown} */ _, /** @type {Error} */ error) => {
      throw error;
    },
  });
  input.postFilters.add(
    (/** @type {{data: {root: MathNode}}} */ { data }) => data.root.findNodes("mtable").forEach(fitTable),
    -5.5,
  );
  const output = new SVG({ fontCache: "none" });
  output.factory.setNodeClass("text", textNodeFor(ruler));
  const document = mathjax.document("", { InputJax: input, OutputJax: output });

  /** @type {(tex: string, display: boolean) => string} */
  const convert = (tex, display) => {
    input.parseOptions.handlers.retrieve(NEW_OPS).map.clear(); // Of \DeclareMathOperator.
    input.parseOptions.packageData.get("color").model.userColors.clear(); // Of \definecolor.
    return adaptor.innerHTML(document.convert(tex, { display }));
  };
  return (/** @type {string} */ tex, /** @type {boolean} */ display) => {
    try {
      for (const [pattern, error] of refusals) if (pattern.test(tex)) return { error };
      if (!display && /\\tag\b/.test(tex)) return { error: "a \\tag needs a formula between $$ and $$" };
      let svg = convert(tex, display);
      if (breaksLine(input.mathNode)) svg = convert(`\\displaylines{${tex}}`, display);
      if (breaksLine(input.mathNode)) return { error: "a \\\\ cannot break a line inside a group" };
      return { svg };
    } catch (/** @type {any} */ error) {
      return { error: error instanceof RangeError ? "it is nested too deeply" : String(error.message) };
    }
  };
};
